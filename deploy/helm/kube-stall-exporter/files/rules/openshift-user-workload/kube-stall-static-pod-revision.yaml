# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-static-pod-revision"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="static_pod_revision"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="static_pod_revision"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "static_pod_revision"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, kind, name, cause) (
        kubestall_stall_seconds{job="kube-stall-exporter", signal="static_pod_revision", symptom!="true", cause=~"installer_failed|node_not_ready|rolling_out"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="static_pod_revision"}
      )
    labels:
      signal: "static_pod_revision"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="static_pod_revision"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="static_pod_revision"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="static_pod_revision"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="static_pod_revision"}[1h])) * 0
    labels:
      signal: "static_pod_revision"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="static_pod_revision", cause="installer_failed"}) > 0)
      > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}[1h]) >= 0)
      and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="static_pod_revision", cause="installer_failed"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="static_pod_revision"} == 0)
      or
      # It begins.
      max by (cluster, kind, name) (kubestall:finding:seconds{signal="static_pod_revision", cause="installer_failed"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}))
        and on (cluster) kubestall:signal:visible{signal="static_pod_revision"} == 1
        or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}[1h]) >= 0)
      )
      and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="static_pod_revision", cause="installer_failed"}[10m])
      or
      # It is over.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "900s"
      signal: "static_pod_revision"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="static_pod_revision"}) > 0)
      > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}[1h]) >= 0)
      and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="static_pod_revision"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="static_pod_revision"} == 0)
      or
      # It begins.
      max by (cluster, kind, name) (kubestall:finding:seconds{signal="static_pod_revision"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}))
        and on (cluster) kubestall:signal:visible{signal="static_pod_revision"} == 1
        or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}[1h]) >= 0)
      )
      and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="static_pod_revision"}[10m])
      or
      # It is over.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "2700s"
      signal: "static_pod_revision"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, kind, name, cause) (
        (kubestall:finding:seconds{signal="static_pod_revision", cause="installer_failed"} > 0) >= 900
        and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}) >= 900
        or
        (kubestall:finding:seconds{signal="static_pod_revision", cause="installer_failed"} == 0)
        + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="900s"}) >= 900)
        or
        (kubestall:finding:seconds{signal="static_pod_revision", cause=~"node_not_ready|rolling_out"} > 0) >= 2700
        and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}) >= 2700
        or
        (kubestall:finding:seconds{signal="static_pod_revision", cause=~"node_not_ready|rolling_out"} == 0)
        + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="static_pod_revision", delay="2700s"}) >= 2700)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="static_pod_revision"}
        and on (cluster) kubestall:signal:visible{signal="static_pod_revision"} == 0
        unless on (cluster, kind, name) kubestall:finding:seconds{signal="static_pod_revision"}
      )
    labels:
      signal: "static_pod_revision"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallRevisionRolloutStuck"
    annotations:
      description: |
        {{ $labels.kind }} has been rolling out a revision for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "installer_failed" }} The installer pod fails to put the new revision on a node. Next: Read lastFailedRevisionErrors and the installer pod's log. Careful: Never restart a second etcd member while a rollout is unfinished.
        {{- else if eq $labels.cause "node_not_ready" }} The rollout waits for a control plane node that is not Ready. Next: Bring that node back. Careful: Never restart a second etcd member while a rollout is unfinished.
        {{- else if eq $labels.cause "rolling_out" }} A new revision is rolling out, one node at a time. Next: Check the installer pod and the new static pod on the node whose turn it is. Careful: Never restart a second etcd member while a rollout is unfinished.
        {{- end }}
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}/{{ $labels.name }}
      runbook_url: "docs/runbooks/KubeStallRevisionRolloutStuck.md"
      summary: "A control plane revision does not reach every node."
    expr: |
      max by (cluster, kind, name, cause) (
        kubestall:overdue:seconds{signal="static_pod_revision", cause=~"installer_failed|node_not_ready|rolling_out"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "control-plane"
      severity: "warning"
      signal: "static_pod_revision"
