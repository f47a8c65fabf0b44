# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-storageclass-drift"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="mounts"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="mounts"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "storageclass_drift"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, storageclass) (
        kubestall_storageclass_drifted_volumes{job="kube-stall-exporter", symptom!="true"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="storageclass_drift"}
      ) * 0
    labels:
      cause: "options_differ"
      signal: "storageclass_drift"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="mounts"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="storageclass_drift"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="mounts"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="mounts"}[1h])) * 0
    labels:
      signal: "storageclass_drift"
    record: "kubestall:signal:visible"
  - expr: |
      # It goes on, or we cannot tell.
      max by (cluster, storageclass) (last_over_time(kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"}[1h]) >= 0)
      and (max by (cluster, storageclass) (kubestall:finding:seconds{signal="storageclass_drift"}) or max by (cluster, storageclass) (last_over_time(kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="storageclass_drift"} == 0)
      or
      # It begins.
      max by (cluster, storageclass) (kubestall:finding:seconds{signal="storageclass_drift"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, storageclass) ((kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"}))
        and on (cluster) kubestall:signal:visible{signal="storageclass_drift"} == 1
        or max by (cluster, storageclass) (last_over_time(kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"}[1h]) >= 0)
      )
      and on (cluster, storageclass) present_over_time(kubestall:finding:seconds{signal="storageclass_drift"}[10m])
      or
      # It is over.
      max by (cluster, storageclass) (last_over_time(kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "3600s"
      signal: "storageclass_drift"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, storageclass, cause) (
        (kubestall:finding:seconds{signal="storageclass_drift"} == 0)
        + on (cluster, storageclass) group_left () (time() - max by (cluster, storageclass) (kubestall:stalled_since:timestamp{signal="storageclass_drift", delay="3600s"}) >= 3600)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="storageclass_drift"}
        and on (cluster) kubestall:signal:visible{signal="storageclass_drift"} == 0
        unless on (cluster, storageclass) kubestall:finding:seconds{signal="storageclass_drift"}
      )
    labels:
      signal: "storageclass_drift"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallStorageClassDrift"
    annotations:
      description: |
        Some volumes have differed from StorageClass {{ $labels.storageclass }} for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. Bound volumes have other mount options than their class gives today. Next: If the class's options are meant for them, patch each volume's mountOptions and keep a copy of the old list. Careful: A patched volume shows as mount drift until it is remounted, and a bad option stops its next pod from starting.
        Evidence: kube-stall-exporter explain storageclass/{{ $labels.storageclass }}
      runbook_url: "docs/runbooks/KubeStallStorageClassDrift.md"
      summary: "Volumes have other mount options than their StorageClass."
    expr: |
      max by (cluster, storageclass, cause) (
        kubestall:overdue:seconds{signal="storageclass_drift", cause="options_differ"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "info"
      signal: "storageclass_drift"
