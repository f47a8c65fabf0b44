# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-pod-volume"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="claims"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="claims"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "pod_volume"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, namespace, pod, persistentvolumeclaim, scheduling_reason, cause) (
        kubestall_pod_volume_blocked_seconds{job="kube-stall-exporter", symptom!="true", cause=~"attach_failed|attach_limit|claim_missing|mount_failed|topology_conflict|topology_no_nodes|volume_in_use|volume_lost|volume_nodes_full"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="pod_volume"}
      )
    labels:
      signal: "pod_volume"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="claims"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="pod_volume"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="claims"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="claims"}[1h])) * 0
    labels:
      signal: "pod_volume"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, namespace, pod, persistentvolumeclaim) (kubestall:finding:seconds{signal="pod_volume"}) > 0)
      > max by (cluster, namespace, pod, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, namespace, pod, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}[1h]) >= 0)
      and (max by (cluster, namespace, pod, persistentvolumeclaim) (kubestall:finding:seconds{signal="pod_volume"}) or max by (cluster, namespace, pod, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="pod_volume"} == 0)
      or
      # It begins.
      max by (cluster, namespace, pod, persistentvolumeclaim) (kubestall:finding:seconds{signal="pod_volume"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, namespace, pod, persistentvolumeclaim) ((kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}))
        and on (cluster) kubestall:signal:visible{signal="pod_volume"} == 1
        or max by (cluster, namespace, pod, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}[1h]) >= 0)
      )
      and on (cluster, namespace, pod, persistentvolumeclaim) present_over_time(kubestall:finding:seconds{signal="pod_volume"}[10m])
      or
      # It is over.
      max by (cluster, namespace, pod, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "900s"
      signal: "pod_volume"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, namespace, pod, persistentvolumeclaim, scheduling_reason, cause) (
        (kubestall:finding:seconds{signal="pod_volume"} > 0) >= 900
        and on (cluster, namespace, pod, persistentvolumeclaim) time() - max by (cluster, namespace, pod, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}) >= 900
        or
        (kubestall:finding:seconds{signal="pod_volume"} == 0)
        + on (cluster, namespace, pod, persistentvolumeclaim) group_left () (time() - max by (cluster, namespace, pod, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pod_volume", delay="900s"}) >= 900)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="pod_volume"}
        and on (cluster) kubestall:signal:visible{signal="pod_volume"} == 0
        unless on (cluster, namespace, pod, persistentvolumeclaim) kubestall:finding:seconds{signal="pod_volume"}
      )
    labels:
      signal: "pod_volume"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallPodVolumeBlockedCritical"
    annotations:
      description: |
        Pod {{ $labels.namespace }}/{{ $labels.pod }} has waited {{ $value | humanizeDuration }} for claim {{ $labels.persistentvolumeclaim }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The volume that the claim was bound to is gone. Next: Look for the disk in the backend, then make the PersistentVolume again or restore a backup. Careful: Delete nothing until you know whether the disk survives.
        Evidence: kube-stall-exporter explain pod/{{ $labels.pod }} -n {{ $labels.namespace }}
      runbook_url: "docs/runbooks/KubeStallPodVolumeBlockedCritical.md"
      summary: "A pod cannot start because of one of its volumes."
    expr: |
      max by (cluster, namespace, pod, persistentvolumeclaim, scheduling_reason, cause) (
        kubestall:overdue:seconds{signal="pod_volume", cause="volume_lost"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "critical"
      signal: "pod_volume"
  - alert: "KubeStallPodVolumeBlocked"
    annotations:
      description: |
        Pod {{ $labels.namespace }}/{{ $labels.pod }} has waited {{ $value | humanizeDuration }} for claim {{ $labels.persistentvolumeclaim }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "attach_limit" }} The nodes in reach of the volume cannot attach another one. Next: Add nodes in reach, or move other pods with volumes away. Careful: A limit raised past the hardware's only turns this into a failed attach.
        {{- else if eq $labels.cause "topology_conflict" }} The pod may only run where its volume is not. Next: Let the pod run where the volume is, or copy the data to a volume where the pod may run. Careful: Never delete a Bound claim to move a pod: under the Delete reclaim policy the disk goes with it.
        {{- else if eq $labels.cause "topology_no_nodes" }} No node is left that can reach the pod's volume. Next: Bring back a node there. The data of a local volume is on its old node. Careful: Never delete a Bound claim to move a pod: under the Delete reclaim policy the disk goes with it.
        {{- else if eq $labels.cause "volume_in_use" }} Another pod holds this ReadWriteOncePod claim. Next: Let the other pod stop, and roll this workload with the Recreate strategy. Careful: A pod that is force-deleted may go on writing.
        {{- else if eq $labels.cause "volume_nodes_full" }} The nodes that reach the volume cannot take the pod, though others could. Next: Free, uncordon or add nodes where the volume is. Careful: Never delete a Bound claim to move a pod: under the Delete reclaim policy the disk goes with it.
        {{- end }}
        Evidence: kube-stall-exporter explain pod/{{ $labels.pod }} -n {{ $labels.namespace }}
      runbook_url: "docs/runbooks/KubeStallPodVolumeBlocked.md"
      summary: "A pod cannot start because of one of its volumes."
    expr: |
      max by (cluster, namespace, pod, persistentvolumeclaim, scheduling_reason, cause) (
        kubestall:overdue:seconds{signal="pod_volume", cause=~"attach_limit|topology_conflict|topology_no_nodes|volume_in_use|volume_nodes_full"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "scheduling"
      severity: "warning"
      signal: "pod_volume"
  - alert: "KubeStallPodVolumeBlocked"
    annotations:
      description: |
        Pod {{ $labels.namespace }}/{{ $labels.pod }} has waited {{ $value | humanizeDuration }} for claim {{ $labels.persistentvolumeclaim }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "attach_failed" }} The pod has a node and its claim is Bound, but the volume does not attach. Next: Act on the attach error, and see whether another node still holds the volume. Careful: Forcing a detach while the old node still writes corrupts the data.
        {{- else if eq $labels.cause "claim_missing" }} The pod's claim does not exist, is being deleted, or belongs to another pod. Next: Correct the claim's name in the pod, or restore the claim. Careful: A new claim of the same name starts with an empty volume.
        {{- else if eq $labels.cause "mount_failed" }} The pod has a node and its claim is Bound, but the kubelet cannot mount the volume. Next: Act on the mount error, then read the CSI node plugin's log on that node. Careful: Never delete a Bound claim to move a pod: under the Delete reclaim policy the disk goes with it.
        {{- else if eq $labels.cause "topology_conflict" }} The pod may only run where its volume is not. Next: Let the pod run where the volume is, or copy the data to a volume where the pod may run. Careful: Never delete a Bound claim to move a pod: under the Delete reclaim policy the disk goes with it.
        {{- else if eq $labels.cause "topology_no_nodes" }} No node is left that can reach the pod's volume. Next: Bring back a node there. The data of a local volume is on its old node. Careful: Never delete a Bound claim to move a pod: under the Delete reclaim policy the disk goes with it.
        {{- end }}
        Evidence: kube-stall-exporter explain pod/{{ $labels.pod }} -n {{ $labels.namespace }}
      runbook_url: "docs/runbooks/KubeStallPodVolumeBlocked.md"
      summary: "A pod cannot start because of one of its volumes."
    expr: |
      max by (cluster, namespace, pod, persistentvolumeclaim, scheduling_reason, cause) (
        kubestall:overdue:seconds{signal="pod_volume", cause=~"attach_failed|claim_missing|mount_failed|topology_conflict|topology_no_nodes"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "warning"
      signal: "pod_volume"
