# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-quorum-guard"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="quorum_guard"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="quorum_guard"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "quorum_guard"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, kind, name, cause) (
        kubestall_stall_seconds{job="kube-stall-exporter", signal="quorum_guard", symptom!="true", cause="switched_off"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="quorum_guard"}
      )
    labels:
      signal: "quorum_guard"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="quorum_guard"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="quorum_guard"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="quorum_guard"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="quorum_guard"}[1h])) * 0
    labels:
      signal: "quorum_guard"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="quorum_guard"}) > 0)
      > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}[1h]) >= 0)
      and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="quorum_guard"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="quorum_guard"} == 0)
      or
      # It begins.
      max by (cluster, kind, name) (kubestall:finding:seconds{signal="quorum_guard"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}))
        and on (cluster) kubestall:signal:visible{signal="quorum_guard"} == 1
        or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}[1h]) >= 0)
      )
      and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="quorum_guard"}[10m])
      or
      # It is over.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "7200s"
      signal: "quorum_guard"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, kind, name, cause) (
        (kubestall:finding:seconds{signal="quorum_guard"} > 0) >= 7200
        and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}) >= 7200
        or
        (kubestall:finding:seconds{signal="quorum_guard"} == 0)
        + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="quorum_guard", delay="7200s"}) >= 7200)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="quorum_guard"}
        and on (cluster) kubestall:signal:visible{signal="quorum_guard"} == 0
        unless on (cluster, kind, name) kubestall:finding:seconds{signal="quorum_guard"}
      )
    labels:
      signal: "quorum_guard"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallQuorumGuardOff"
    annotations:
      description: |
        The quorum guard has been off for at least {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The etcd quorum guard is switched off, so a rollout can cost the cluster its quorum. Next: Once every member is healthy, remove the override from unsupportedConfigOverrides.
        Evidence: kube-stall-exporter explain etcd/{{ $labels.name }}
      runbook_url: "docs/runbooks/KubeStallQuorumGuardOff.md"
      summary: "The etcd quorum guard has been left switched off."
    expr: |
      max by (cluster, kind, name, cause) (
        kubestall:overdue:seconds{signal="quorum_guard", cause="switched_off"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "control-plane"
      severity: "warning"
      signal: "quorum_guard"
