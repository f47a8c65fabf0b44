# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-volume-attachment"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="volume_attachment"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="volume_attachment"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "volume_attachment"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, kind, name, cause) (
        kubestall_stall_seconds{job="kube-stall-exporter", signal="volume_attachment", symptom!="true", cause=~"attach_failed|attaching|detach_failed|detaching|node_down|node_gone|not_released|volume_gone"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="volume_attachment"}
      )
    labels:
      signal: "volume_attachment"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="volume_attachment"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="volume_attachment"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="volume_attachment"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="volume_attachment"}[1h])) * 0
    labels:
      signal: "volume_attachment"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="volume_attachment"}) > 0)
      > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}[1h]) >= 0)
      and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="volume_attachment"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="volume_attachment"} == 0)
      or
      # It begins.
      max by (cluster, kind, name) (kubestall:finding:seconds{signal="volume_attachment"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}))
        and on (cluster) kubestall:signal:visible{signal="volume_attachment"} == 1
        or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}[1h]) >= 0)
      )
      and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="volume_attachment"}[10m])
      or
      # It is over.
      max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "900s"
      signal: "volume_attachment"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, kind, name, cause) (
        (kubestall:finding:seconds{signal="volume_attachment"} > 0) >= 900
        and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}) >= 900
        or
        (kubestall:finding:seconds{signal="volume_attachment"} == 0)
        + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="volume_attachment", delay="900s"}) >= 900)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="volume_attachment"}
        and on (cluster) kubestall:signal:visible{signal="volume_attachment"} == 0
        unless on (cluster, kind, name) kubestall:finding:seconds{signal="volume_attachment"}
      )
    labels:
      signal: "volume_attachment"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallVolumeAttachmentStuck"
    annotations:
      description: |
        VolumeAttachment {{ $labels.name }} has been stuck for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A pod needs the volume elsewhere, and the node that holds it is down. Next: Bring the node back, or power it off and taint it node.kubernetes.io/out-of-service. Careful: Tainting a node that still runs lets two nodes write to one disk.
        Evidence: kube-stall-exporter explain volumeattachment/{{ $labels.name }}
      runbook_url: "docs/runbooks/KubeStallVolumeAttachmentStuck.md"
      summary: "A volume does not attach to a node, or does not leave one."
    expr: |
      max by (cluster, kind, name, cause) (
        kubestall:overdue:seconds{signal="volume_attachment", cause="node_down"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "warning"
      signal: "volume_attachment"
  - alert: "KubeStallVolumeAttachmentStuck"
    annotations:
      description: |
        VolumeAttachment {{ $labels.name }} has been stuck for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "attach_failed" }} The driver fails to attach the volume. Next: Act on the attach error, and read the CSI attacher's log.
        {{- else if eq $labels.cause "attaching" }} The attach has been asked for, and the driver has not answered. Next: Check that the CSI attacher runs and is the leader.
        {{- else if eq $labels.cause "detach_failed" }} The driver fails to detach the volume. Next: Act on the detach error, and read the CSI attacher's log. Careful: Remove the attachment's finalizer only when the storage system shows the disk as detached.
        {{- else if eq $labels.cause "detaching" }} The detach has been asked for, and the driver has not answered. Next: Check that the CSI attacher runs and is the leader. Careful: Remove the attachment's finalizer only when the storage system shows the disk as detached.
        {{- else if eq $labels.cause "node_down" }} A pod needs the volume elsewhere, and the node that holds it is down. Next: Bring the node back, or power it off and taint it node.kubernetes.io/out-of-service. Careful: Tainting a node that still runs lets two nodes write to one disk.
        {{- else if eq $labels.cause "node_gone" }} The attachment's node no longer exists. Next: Read the CSI attacher's log, and see in the storage system whether the disk is still attached. Careful: Remove the attachment's finalizer only when the storage system shows the disk as detached.
        {{- else if eq $labels.cause "not_released" }} A pod needs the volume elsewhere, and a node that no longer uses it keeps it. Next: Check that the old node has unmounted it, then read the logs of kube-controller-manager and the CSI attacher. Careful: Remove the attachment's finalizer only when the storage system shows the disk as detached.
        {{- else if eq $labels.cause "volume_gone" }} The attachment's PersistentVolume no longer exists, so the attacher cannot detach it. Next: Find the disk in the storage system and detach it there. Careful: Remove the attachment's finalizer only when the storage system shows the disk as detached.
        {{- end }}
        Evidence: kube-stall-exporter explain volumeattachment/{{ $labels.name }}
      runbook_url: "docs/runbooks/KubeStallVolumeAttachmentStuck.md"
      summary: "A volume does not attach to a node, or does not leave one."
    expr: |
      max by (cluster, kind, name, cause) (
        kubestall:overdue:seconds{signal="volume_attachment", cause=~"attach_failed|attaching|detach_failed|detaching|node_down|node_gone|not_released|volume_gone"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "warning"
      signal: "volume_attachment"
