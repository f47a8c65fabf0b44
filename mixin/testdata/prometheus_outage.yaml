# Rules that are evaluated 50 minutes apart see what they would after an outage of Prometheus.
rule_files:
- ../../rules/kube-stall-quorum-guard.yaml
evaluation_interval: 50m
tests:
- name: the clock survives
  interval: 50m
  input_series:
  - series: kubestall_stall_seconds{job="kube-stall-exporter", signal="quorum_guard", kind="Etcd", name="cluster", cause="switched_off"}
    values: 0x3
  promql_expr_test:
  - {expr: count(ALERTS), eval_time: 100m, exp_samples: []}
  - {expr: count(ALERTS), eval_time: 150m, exp_samples: [{labels: '{}', value: 1}]}
