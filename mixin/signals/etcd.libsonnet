// etcd has gauges and no findings, so rules make the findings. Their value is the
// share of the quota that the file takes, or for `fragmented` its share of free pages.
local promql = import '../lib/promql.libsonnet';
local text = import '../lib/text.libsonnet';

function(config) {
  local member = [config.clusterLabel, 'member'],
  local own = { signal: 'etcd' },
  local nearQuota = ['compaction_stalled', 'defrag_helps', 'mostly_live_data'],

  // Either command can read etcd.
  local ours(metric, matchers=[]) = std.join(' or ', [
    promql.select(metric, [selector] + matchers)
    for selector in [config.exporterSelector, config.agentSelector]
  ]),

  // etcd's own metrics name members differently, so they count only in a cluster
  // where ours are not. Otherwise each member would alert twice.
  local reading(name, metric, native, matchers=[], nativeMatchers=[], test='') =
    promql.record('kubestall:etcd_member:' + name, own, promql.maxBy(member, |||
      %(ours)s
      or
      label_replace(%(native)s, "member", "$1", "instance", "(.+)")
      unless on (%(cluster)s) (%(lately)s)
    ||| % {
      ours: ours(metric, matchers),
      native: promql.select(native, [config.etcdSelector] + nativeMatchers) + test,
      cluster: config.clusterLabel,
      lately: std.join(' or ', [
        'present_over_time(%s[%s])' % [promql.select('kubestall_etcd_db_size_bytes', [selector]), config.keepFiringFor]
        for selector in [config.exporterSelector, config.agentSelector]
      ]),
    })),

  local t = config.etcd {
    member: promql.list(member),
    size: 'kubestall:etcd_member:size_bytes',
    used: 'kubestall:etcd_member:in_use_bytes',
    quota: 'kubestall:etcd_member:quota_bytes',
    compacted: 'kubestall:etcd_member:compact_revision',
    revision: 'kubestall:etcd_member:current_revision',
    full: '%(size)s / %(quota)s' % self,
    keep: config.keepFiringFor,
    horizon: promql.seconds(config.etcd.growthHorizon),
    halfWindow: '%ds' % (promql.seconds(config.etcd.growthWindow) / 2),
    hold: config.holdWhileDown,
    up: ours('kubestall_etcd_up'),
  },

  // Verdicts that share a `check` exclude each other, first one first, and share a clock.
  local verdict(cause, check, expr) =
    'label_replace(label_replace(%s, "cause", "%s", "", ""), "check", "%s", "", "")' % [promql.block(expr % t), cause, check],
  // A proxy can hide the alarm, and the alarm outlives a defragmentation. Either sign will do.
  local blocked = '(kubestall:etcd_member:nospace > 0 or %(full)s >= 1)',
  local verdicts = std.join('\nor on (%(member)s, check)\n' % t, [
    verdict('writes_blocked', 'quota', blocked),
    verdict('compaction_stalled', 'quota', |||
      %(full)s > %(halfFull)s
      and %(compacted)s == last_over_time(%(compacted)s[%(keep)s] offset %(compactionWindow)s)
      and %(revision)s > last_over_time(%(revision)s[%(keep)s] offset %(compactionWindow)s)
    |||),
    verdict('defrag_helps', 'quota', '%(full)s > %(nearlyFull)s\nand %(size)s - %(used)s > %(worthDefragmenting)s * %(quota)s'),
    verdict('mostly_live_data', 'quota', '%(full)s > %(nearlyFull)s\nand %(size)s - %(used)s <= %(worthDefragmenting)s * %(quota)s'),
    // A few minutes of the sawtooth between compactions look like steep growth.
    verdict('running_out', 'growth', |||
      %(full)s > %(halfFull)s
      and predict_linear(%(used)s[%(growthWindow)s], %(horizon)d) > %(quota)s
      and present_over_time(%(used)s[%(keep)s] offset %(halfWindow)s)
    ||| + 'unless ' + blocked),
    verdict('over_half_quota', 'half', '%(full)s > %(halfFull)s'),
    verdict('fragmented', 'fragmentation', '1 - %(used)s / %(size)s > %(fragmented)s'),
  ]),

  title: 'etcd',
  metric: null,
  unit: 'ratio',
  hasAge: false,
  objectLabels: ['member'],
  scope: member,
  clockLabels: member + ['check'],
  causes: [
    assert cause.criticalAfter == null : '_config.overrides.etcd: use _config.etcd.critical in place of criticalAfter';
    cause { criticalFrom: '> %s' % config.etcd.critical, defaultSeverities+: ['critical'] }
    for cause in super.causes
    if std.member(nearQuota, cause.name)
  ] + [cause for cause in super.causes if !std.member(nearQuota, cause.name)],

  inputRules: [
    reading('size_bytes', 'kubestall_etcd_db_size_bytes', 'etcd_mvcc_db_total_size_in_bytes'),
    reading('in_use_bytes', 'kubestall_etcd_db_in_use_bytes', 'etcd_mvcc_db_total_size_in_use_in_bytes'),
    reading('quota_bytes', 'kubestall_etcd_quota_bytes', 'etcd_server_quota_backend_bytes', test=' > 0'),
    reading('nospace', 'kubestall_etcd_alarm', 'etcd_debugging_server_alarms', ['alarm="NOSPACE"'], ['alarm_type="NOSPACE"']),
    reading('compact_revision', 'kubestall_etcd_compact_revision', 'etcd_debugging_mvcc_compact_revision'),
    reading('current_revision', 'kubestall_etcd_current_revision', 'etcd_debugging_mvcc_current_revision'),
    reading('is_leader', 'kubestall_etcd_is_leader', 'etcd_server_is_leader'),
    promql.record('kubestall:finding:ratio', own, verdicts),
    promql.record('kubestall:signal:visible', own, |||
      group by (%(member)s) (%(size)s)
      or
      group by (%(member)s) (present_over_time(%(size)s[%(hold)s]) or %(up)s) * 0
    ||| % t),
  ],

  local share = '{{ $value | humanizePercentage }}',
  subject: 'The file of etcd member %s takes %s of its quota' % [text.label('member'), share],
  explain: null,
  alerts: [
    {
      name: 'KubeStallEtcdWritesBlocked',
      severity: 'critical',
      causes: ['writes_blocked'],
      summary: 'Writes to etcd fail for lack of space.',
      subject: 'etcd member %s has its NOSPACE alarm raised, or has reached its quota' % text.label('member'),
    },
    { name: 'KubeStallEtcdNearQuota', causes: nearQuota, summary: 'An etcd member is close to its quota.' },
    { name: 'KubeStallEtcdRunningOut', causes: ['running_out'], summary: 'An etcd member is growing towards its quota.' },
    { name: 'KubeStallEtcdOverHalfQuota', severity: 'info', causes: ['over_half_quota'], summary: 'An etcd member has used half of its quota.' },
    {
      name: 'KubeStallEtcdFragmented',
      severity: 'info',
      causes: ['fragmented'],
      summary: 'The file of an etcd member is mostly free pages.',
      subject: 'The file of etcd member %s is %s free pages' % [text.label('member'), share],
    },
  ],

  dashboard: 'etcd',
  panels(p):
    local read(name) = p.recorded('kubestall:etcd_member:' + name, ['member']);
    local size = read('size_bytes'), used = read('in_use_bytes'), quota = read('quota_bytes');
    [
      p.table('Will a defragmentation help?', 'It does for defrag_helps, and is part of the cure for writes_blocked. It frees nothing for mostly_live_data or compaction_stalled.', 'percentunit', [
        { name: 'Share', expr: p.recorded('kubestall:finding:ratio', ['member', 'cause']) },
      ]),
      p.graph('Share of the quota', 'The quota counts the whole file, free pages included. Writes stop at 100%.', 'percentunit', { '{{member}}': '%s / %s' % [size, quota] }),
      p.graph('Fragmentation', 'The share of the file that is free pages. Far below the quota it is harmless.', 'percentunit', { '{{member}}': '1 - %s / %s' % [used, size] }),
      p.graph('Size, data in use and quota', 'A defragmentation returns at least the gap between size and in use.', 'bytes', {
        '{{member}} size': size,
        '{{member}} in use': used,
        '{{member}} quota': quota,
      }),
      p.graph('Revisions not yet compacted', 'A sawtooth is healthy. A line that only rises means that nothing compacts.', 'short', {
        '{{member}}': '%s - %s' % [read('current_revision'), read('compact_revision')],
      }),
      p.table('Which member leads, and is the alarm raised?', "1 is yes. Defragment the leader last. OpenShift's metrics proxy hides the alarm, so a 0 there proves nothing.", 'short', [
        { name: 'Leader', expr: read('is_leader') },
        { name: 'NOSPACE', expr: read('nospace') },
      ]),
    ],
}
