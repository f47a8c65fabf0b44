// Helpers for writing PromQL as text.
local secondsIn = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };

{
  select(metric, matchers):: '%s{%s}' % [metric, std.join(', ', std.filter(function(m) m != '', matchers))],

  is(label, value):: '%s=%s' % [label, std.escapeStringJson(value)],

  oneOf(label, values)::
    if std.length(values) == 1 then $.is(label, values[0]) else '%s=~"%s"' % [label, std.join('|', values)],

  list(labels):: std.join(', ', labels),

  // Indents expr to sit inside brackets.
  block(expr):: '(\n  %s\n)' % std.strReplace(std.rstripChars(expr, '\n'), '\n', '\n  '),

  maxBy(labels, expr)::
    'max by (%s) %s' % [$.list(labels), if std.member(expr, '\n') then $.block(expr) else '(%s)' % expr],

  // The first alternative that has a series wins.
  firstOf(alternatives):: std.join('\nor\n', [std.rstripChars(expr, '\n') for expr in alternatives]),

  record(name, labels, expr):: { record: name, labels: labels, expr: std.rstripChars(expr, '\n') + '\n' },

  // Reads a Prometheus duration such as "1h30m".
  seconds(duration)::
    local step(state, char) =
      if char >= '0' && char <= '9' then state { digits+: char }
      else if char in secondsIn && state.digits != '' then { digits: '', total: state.total + std.parseInt(state.digits) * secondsIn[char] }
      else state { digits: '', total: -1e18 };
    local read = std.foldl(step, std.stringChars(std.toString(duration)), { digits: '', total: 0 });
    if duration == '' || read.digits != '' || read.total < 0
    then error '%s is not a duration such as "90s", "15m" or "1h30m"' % std.manifestJsonMinified(duration)
    else read.total,
}
