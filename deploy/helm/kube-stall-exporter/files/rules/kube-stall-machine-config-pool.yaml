# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-machine-config-pool"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="machine_config_pool"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="machine_config_pool"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "machine_config_pool"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, kind, name, cause) (
        kubestall_stall_seconds{job="kube-stall-exporter", signal="machine_config_pool", symptom!="true", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|paused|render_failed"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="machine_config_pool"}
      )
    labels:
      signal: "machine_config_pool"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="machine_config_pool"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="machine_config_pool"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="machine_config_pool"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="machine_config_pool"}[1h])) * 0
    labels:
      signal: "machine_config_pool"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"}) > 0)
      > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}[1h]) >= 0)
      and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="machine_config_pool"} == 0)
      or
      # It begins.
      max by (cluster, kind, name) (kubestall:finding:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}))
        and on (cluster) kubestall:signal:visible{signal="machine_config_pool"} == 1
        or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}[1h]) >= 0)
      )
      and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"}[10m])
      or
      # It is over.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "1800s"
      signal: "machine_config_pool"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="machine_config_pool"}) > 0)
      > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}[1h]) >= 0)
      and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="machine_config_pool"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="machine_config_pool"} == 0)
      or
      # It begins.
      max by (cluster, kind, name) (kubestall:finding:seconds{signal="machine_config_pool"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}))
        and on (cluster) kubestall:signal:visible{signal="machine_config_pool"} == 1
        or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}[1h]) >= 0)
      )
      and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="machine_config_pool"}[10m])
      or
      # It is over.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "604800s"
      signal: "machine_config_pool"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, kind, name, cause) (
        (kubestall:finding:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"} > 0) >= 1800
        and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}) >= 1800
        or
        (kubestall:finding:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"} == 0)
        + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="1800s"}) >= 1800)
        or
        (kubestall:finding:seconds{signal="machine_config_pool", cause="paused"} > 0) >= 604800
        and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}) >= 900
        or
        (kubestall:finding:seconds{signal="machine_config_pool", cause="paused"} == 0)
        + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="machine_config_pool", delay="604800s"}) >= 604800)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="machine_config_pool"}
        and on (cluster) kubestall:signal:visible{signal="machine_config_pool"} == 0
        unless on (cluster, kind, name) kubestall:finding:seconds{signal="machine_config_pool"}
      )
    labels:
      signal: "machine_config_pool"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallMachineConfigPoolStuck"
    annotations:
      description: |
        MachineConfigPool {{ $labels.name }} has been held for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "config_drift" }} A node's files or image are not what its MachineConfig says. Next: Restore the file or image that the NodeDegraded condition names.
        {{- else if eq $labels.cause "degraded" }} The pool is degraded, and neither rendering nor a node is to blame. Next: Read the pool's other conditions.
        {{- else if eq $labels.cause "drain_failed" }} The pool gave up draining a node. Next: Find what blocks that node's drain; the pool retries by itself. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "node_degraded" }} A node could not apply its configuration. Next: Read the node's machineconfiguration.openshift.io/reason annotation.
        {{- else if eq $labels.cause "node_rebooting" }} A node that is updating has not come back. Next: Read the node's console.
        {{- else if eq $labels.cause "nodes_unavailable" }} Cordoned or unready nodes leave the pool no node that it may update. Next: Uncordon or repair those nodes.
        {{- else if eq $labels.cause "render_failed" }} The pool's MachineConfigs cannot be rendered into one. Next: Fix the MachineConfig that the RenderDegraded condition names.
        {{- end }}
        Evidence: kube-stall-exporter explain machineconfigpool/{{ $labels.name }}
      runbook_url: "docs/runbooks/KubeStallMachineConfigPoolStuck.md"
      summary: "A MachineConfigPool does not finish updating."
    expr: |
      max by (cluster, kind, name, cause) (
        kubestall:overdue:seconds{signal="machine_config_pool", cause=~"config_drift|degraded|drain_failed|node_degraded|node_rebooting|nodes_unavailable|render_failed"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "warning"
      signal: "machine_config_pool"
  - alert: "KubeStallMachineConfigPoolStuckInfo"
    annotations:
      description: |
        MachineConfigPool {{ $labels.name }} has been held for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The pool is paused while an update waits. Next: Unpause it when its nodes may reboot.
        Evidence: kube-stall-exporter explain machineconfigpool/{{ $labels.name }}
      runbook_url: "docs/runbooks/KubeStallMachineConfigPoolStuckInfo.md"
      summary: "A MachineConfigPool does not finish updating."
    expr: |
      max by (cluster, kind, name, cause) (
        kubestall:overdue:seconds{signal="machine_config_pool", cause="paused"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "info"
      signal: "machine_config_pool"
