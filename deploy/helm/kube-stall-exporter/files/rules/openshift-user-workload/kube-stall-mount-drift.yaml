# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-mount-drift"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter-node", collector="mounts"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter-node", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter-node", collector="mounts"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter-node", state="stale"} offset 2m == 1
      )
    labels:
      signal: "mount_drift"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual) (
        kubestall_mount_option_drift{job="kube-stall-exporter-node", symptom!="true"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="mount_drift"}
      ) * 0
    labels:
      cause: "option_drift"
      signal: "mount_drift"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster, node) (
        (kubestall_mount_options{job="kube-stall-exporter-node"} or present_over_time(kubestall_mount_option_drift{job="kube-stall-exporter-node"}[1h]))
        and on (cluster, job, instance) (
          kubestall_collector_success{job="kube-stall-exporter-node", collector="mounts"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="mount_drift"}
          unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter-node", collector="mounts"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter-node", state="syncing"} == 1)
        )
      )
      or
      group by (cluster, node) (present_over_time(kubestall_mount_option_drift{job="kube-stall-exporter-node"}[1h])) * 0
    labels:
      signal: "mount_drift"
    record: "kubestall:signal:visible"
  - expr: |
      # It goes on, or we cannot tell.
      max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0)
      and (max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (kubestall:finding:seconds{signal="mount_drift"}) or max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0) and on (cluster, node) kubestall:signal:visible{signal="mount_drift"} == 0)
      or
      # It begins.
      max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (kubestall:finding:seconds{signal="mount_drift"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) ((kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}))
        and on (cluster, node) kubestall:signal:visible{signal="mount_drift"} == 1
        or max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0)
      )
      and on (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) present_over_time(kubestall:finding:seconds{signal="mount_drift"}[10m])
      or
      # It is over.
      max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "1800s"
      signal: "mount_drift"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual, cause) (
        (kubestall:finding:seconds{signal="mount_drift"} == 0)
        + on (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) group_left () (time() - max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) (kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}) >= 1800)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="mount_drift"}
        and on (cluster, node) kubestall:signal:visible{signal="mount_drift"} == 0
        unless on (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option) kubestall:finding:seconds{signal="mount_drift"}
      )
    labels:
      signal: "mount_drift"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallMountOptionDrift"
    annotations:
      description: |
        The volume of claim {{ $labels.exported_namespace }}/{{ $labels.persistentvolumeclaim }} declares {{ $labels.declared }}, but node {{ $labels.node }} shows {{ or $labels.actual "no such option" }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The kernel shows that a mount option of the volume is not in effect. Next: Confirm with findmnt on the node. To remount, stop every pod there that uses the volume, then start them again. Careful: Restart one workload at a time, and none on this finding alone. If a fresh mount drifts too, more restarts will not help.
      runbook_url: "docs/runbooks/KubeStallMountOptionDrift.md"
      summary: "A volume is mounted without an option that it declares."
    expr: |
      max by (cluster, node, exported_namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual, cause) (
        kubestall:overdue:seconds{signal="mount_drift", cause="option_drift"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "warning"
      signal: "mount_drift"
