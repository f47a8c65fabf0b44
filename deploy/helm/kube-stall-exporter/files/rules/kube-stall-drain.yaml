# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-drain"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="drains"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="drains"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "drain"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, node, namespace, poddisruptionbudget, cause) (
        kubestall_drain_blocked_pods{job="kube-stall-exporter", symptom!="true", cause=~"budget_stale|budget_sync_failed|overlapping_budgets|replacement_unschedulable|unhealthy_pods|unmanaged_pods|zero_budget"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="drain"}
      ) * 0
    labels:
      signal: "drain"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="drains"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="drain"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="drains"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="drains"}[1h])) * 0
    labels:
      signal: "drain"
    record: "kubestall:signal:visible"
  - expr: |
      # It goes on, or we cannot tell.
      max by (cluster, node, namespace, poddisruptionbudget) (last_over_time(kubestall:stalled_since:timestamp{signal="drain", delay="1800s"}[1h]) >= 0)
      and (max by (cluster, node, namespace, poddisruptionbudget) (kubestall:finding:seconds{signal="drain"}) or max by (cluster, node, namespace, poddisruptionbudget) (last_over_time(kubestall:stalled_since:timestamp{signal="drain", delay="1800s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="drain"} == 0)
      or
      # It begins.
      max by (cluster, node, namespace, poddisruptionbudget) (kubestall:finding:seconds{signal="drain"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, node, namespace, poddisruptionbudget) ((kubestall:stalled_since:timestamp{signal="drain", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="drain", delay="1800s"}))
        and on (cluster) kubestall:signal:visible{signal="drain"} == 1
        or max by (cluster, node, namespace, poddisruptionbudget) (last_over_time(kubestall:stalled_since:timestamp{signal="drain", delay="1800s"}[1h]) >= 0)
      )
      and on (cluster, node, namespace, poddisruptionbudget) present_over_time(kubestall:finding:seconds{signal="drain"}[10m])
      or
      # It is over.
      max by (cluster, node, namespace, poddisruptionbudget) (last_over_time(kubestall:stalled_since:timestamp{signal="drain", delay="1800s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "1800s"
      signal: "drain"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, node, namespace, poddisruptionbudget, cause) (
        (kubestall:finding:seconds{signal="drain"} == 0)
        + on (cluster, node, namespace, poddisruptionbudget) group_left () (time() - max by (cluster, node, namespace, poddisruptionbudget) (kubestall:stalled_since:timestamp{signal="drain", delay="1800s"}) >= 1800)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="drain"}
        and on (cluster) kubestall:signal:visible{signal="drain"} == 0
        unless on (cluster, node, namespace, poddisruptionbudget) kubestall:finding:seconds{signal="drain"}
      )
    labels:
      signal: "drain"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallDrainBlocked"
    annotations:
      description: |
        Budget {{ $labels.namespace }}/{{ $labels.poddisruptionbudget }} has kept pods on node {{ $labels.node }} for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The disruption controller has not seen the budget's latest change. Next: Check that kube-controller-manager runs and is the leader.
        Evidence: kube-stall-exporter explain node/{{ $labels.node }}
      runbook_url: "docs/runbooks/KubeStallDrainBlocked.md"
      summary: "A disruption budget blocks the drain of a node."
    expr: |
      max by (cluster, node, namespace, poddisruptionbudget, cause) (
        kubestall:overdue:seconds{signal="drain", cause="budget_stale"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "control-plane"
      severity: "warning"
      signal: "drain"
  - alert: "KubeStallDrainBlocked"
    annotations:
      description: |
        Budget {{ $labels.namespace }}/{{ $labels.poddisruptionbudget }} has kept pods on node {{ $labels.node }} for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "budget_sync_failed" }} The disruption controller cannot work out the budget. Next: Read the budget's DisruptionAllowed condition. Where the pods' owner cannot scale, give minAvailable as a whole number. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "overlapping_budgets" }} Several budgets select one pod, and the API server evicts no such pod. Next: Narrow the selectors until each pod has one budget. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "replacement_unschedulable" }} The budget is spent on a pod that no node can take. Next: Add or uncordon a node that suits the Pending pod. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "unhealthy_pods" }} The budget is spent on pods that are not Ready. Next: Get the unready pods healthy. unhealthyPodEvictionPolicy AlwaysAllow frees those, but not the Ready ones. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "unmanaged_pods" }} The budget expects no pods, because those it selects have no controller. Next: Give minAvailable as a whole number. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "zero_budget" }} The budget allows no disruption even when every pod is healthy. Next: Ask the workload's owner to relax the budget or, under a whole-number minAvailable, to add a replica. Waiting will not help. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- end }}
        Evidence: kube-stall-exporter explain node/{{ $labels.node }}
      runbook_url: "docs/runbooks/KubeStallDrainBlocked.md"
      summary: "A disruption budget blocks the drain of a node."
    expr: |
      max by (cluster, node, namespace, poddisruptionbudget, cause) (
        kubestall:overdue:seconds{signal="drain", cause=~"budget_sync_failed|overlapping_budgets|replacement_unschedulable|unhealthy_pods|unmanaged_pods|zero_budget"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "warning"
      signal: "drain"
  - alert: "KubeStallDrainBlocked"
    annotations:
      description: |
        Budget {{ $labels.namespace }}/{{ $labels.poddisruptionbudget }} has kept pods on node {{ $labels.node }} for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The budget is spent on a pod that no node can take. Next: Add or uncordon a node that suits the Pending pod. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        Evidence: kube-stall-exporter explain node/{{ $labels.node }}
      runbook_url: "docs/runbooks/KubeStallDrainBlocked.md"
      summary: "A disruption budget blocks the drain of a node."
    expr: |
      max by (cluster, node, namespace, poddisruptionbudget, cause) (
        kubestall:overdue:seconds{signal="drain", cause="replacement_unschedulable"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "scheduling"
      severity: "warning"
      signal: "drain"
