// The rules that decide when a finding is overdue.
//
// An alert's `for` starts again whenever a label changes or a scrape fails. The
// gauge's age counts normal waits, and some gauges have none. So each object has
// a clock of its own, which one evaluation hands to the next:
//
//   kubestall:stalled_since:timestamp   when the clock started, or -1 once it has been dropped
//   kubestall:overdue:seconds           each finding past its delay; how long it has stalled
local promql = import 'promql.libsonnet';

// The clocks outlive an outage of Prometheus itself for as long as `for` does.
local memory = '1h';

// Nobody wants to wait a week to hear of a pool that was paused last year. From
// a day up, the object's own age counts towards the delay.
local watchFor(delay) = if delay >= 86400 then 900 else delay;

function(config, signal)
  local own = promql.is('signal', signal.name);
  local object = signal.clockLabels;
  local overdue = 'kubestall:overdue:' + signal.unit;
  local delays = std.set([cause.delaySeconds for cause in signal.alerting]);
  local findings(wanted) =
    local names = [cause.name for cause in signal.alerting if wanted(cause)];
    local narrowed = if std.length(names) < std.length(signal.alerting) then [promql.oneOf('cause', names)] else [];
    promql.select('kubestall:finding:' + signal.unit, [own] + narrowed);
  local clockLabel(delay) = '%ds' % delay;
  local clock(delay) = promql.select('kubestall:stalled_since:timestamp', [own, promql.is('delay', clockLabel(delay))]);
  local terms = {
    object: promql.list(object),
    scope: promql.list(signal.scope),
    visible: promql.select('kubestall:signal:visible', [own]),
    keep: config.keepFiringFor,
  };

  // There is a clock for each delay. Time under a more urgent cause counts on it.
  // Time under a more patient one does not: hours of a populator's work must not
  // turn the minute after them into a page.
  local since(delay) =
    local counted = findings(function(cause) cause.delaySeconds <= delay);
    local t = terms {
      counted: counted,
      clock: clock(delay),
      age: promql.maxBy(object, counted),
      before: promql.maxBy(object, 'last_over_time(%s[%s]) >= 0' % [clock(delay), memory]),
    };
    promql.record('kubestall:stalled_since:timestamp', { signal: signal.name, delay: clockLabel(delay) }, promql.firstOf(
      (if signal.hasAge then [|||
         # A younger stall under the same name is another stall.
         time() - (%(age)s > 0)
         > %(before)s
       ||| % t] else [])
      + [
        |||
          # It goes on, or we cannot tell.
          %(before)s
          and (%(age)s or %(before)s and on (%(scope)s) %(visible)s == 0)
        ||| % t,
        |||
          # It begins.
          %(age)s * 0 + time()
        ||| % t,
        |||
          # It has let up, perhaps only for a moment. Time that we see it gone does not count.
          (
            max by (%(object)s) ((%(clock)s >= 0) + time() - timestamp(%(clock)s))
            and on (%(scope)s) %(visible)s == 1
            or %(before)s
          )
          and on (%(object)s) present_over_time(%(counted)s[%(keep)s])
        ||| % t,
        |||
          # It is over.
          %(before)s * 0 - 1
        ||| % t,
      ]
    ));

  local pastDelay(delay) =
    local t = terms {
      due: findings(function(cause) cause.delaySeconds == delay),
      elapsed: 'time() - ' + promql.maxBy(object, clock(delay)),
      delay: delay,
      watch: watchFor(delay),
    };
    local byClock = '(%(due)s == 0)\n+ on (%(object)s) group_left () (%(elapsed)s >= %(delay)d)' % t;
    if signal.unit != 'seconds' then ['%(due)s\nand on (%(object)s) %(elapsed)s >= %(delay)d' % t]
    else if signal.hasAge then ['(%(due)s > 0) >= %(delay)d\nand on (%(object)s) %(elapsed)s >= %(watch)d' % t, byClock]
    else [byClock];

  local held = |||
    # While we cannot tell, the last answer stands.
    %(overdue)s
    and on (%(scope)s) %(visible)s == 0
    unless on (%(object)s) %(current)s
  ||| % terms { overdue: promql.select(overdue, [own]), current: findings(function(_) true) };

  [since(delay) for delay in delays] + [
    promql.record(overdue, { signal: signal.name }, promql.maxBy(
      object + signal.detailLabels + ['cause'],
      promql.firstOf(std.flatMap(pastDelay, delays) + [held])
    )),
  ]
