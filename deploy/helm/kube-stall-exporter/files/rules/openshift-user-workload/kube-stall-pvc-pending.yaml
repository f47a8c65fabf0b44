# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-pvc-pending"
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
      signal: "pvc_pending"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, exported_namespace, persistentvolumeclaim, storageclass, exported_pod, scheduling_reason, cause) (
        kubestall_pvc_pending_seconds{job="kube-stall-exporter", symptom!="true", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|populating|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="pvc_pending"}
        unless (kubestall_pvc_pending_seconds{job="kube-stall-exporter", cause="unknown"} and on (cluster, job, instance) kubestall_collector_success{job="kube-stall-exporter", collector="claims"} == 0)
      )
    labels:
      signal: "pvc_pending"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="claims"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="pvc_pending"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="claims"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="claims"}[1h])) * 0
    labels:
      signal: "pvc_pending"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}) > 0)
      > max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0)
      and (max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}) or max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 0)
      or
      # It begins.
      max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, exported_namespace, persistentvolumeclaim) ((kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}))
        and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 1
        or max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0)
      )
      and on (cluster, exported_namespace, persistentvolumeclaim) present_over_time(kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}[10m])
      or
      # It is over.
      max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "900s"
      signal: "pvc_pending"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending"}) > 0)
      > max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0)
      and (max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending"}) or max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 0)
      or
      # It begins.
      max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, exported_namespace, persistentvolumeclaim) ((kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}))
        and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 1
        or max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0)
      )
      and on (cluster, exported_namespace, persistentvolumeclaim) present_over_time(kubestall:finding:seconds{signal="pvc_pending"}[10m])
      or
      # It is over.
      max by (cluster, exported_namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "21600s"
      signal: "pvc_pending"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, exported_namespace, persistentvolumeclaim, storageclass, exported_pod, scheduling_reason, cause) (
        (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"} > 0) >= 900
        and on (cluster, exported_namespace, persistentvolumeclaim) time() - max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}) >= 900
        or
        (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"} == 0)
        + on (cluster, exported_namespace, persistentvolumeclaim) group_left () (time() - max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}) >= 900)
        or
        (kubestall:finding:seconds{signal="pvc_pending", cause="populating"} > 0) >= 21600
        and on (cluster, exported_namespace, persistentvolumeclaim) time() - max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}) >= 21600
        or
        (kubestall:finding:seconds{signal="pvc_pending", cause="populating"} == 0)
        + on (cluster, exported_namespace, persistentvolumeclaim) group_left () (time() - max by (cluster, exported_namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}) >= 21600)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="pvc_pending"}
        and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 0
        unless on (cluster, exported_namespace, persistentvolumeclaim) kubestall:finding:seconds{signal="pvc_pending"}
      )
    labels:
      signal: "pvc_pending"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallClaimPending"
    annotations:
      description: |
        Claim {{ $labels.exported_namespace }}/{{ $labels.persistentvolumeclaim }}{{ with $labels.exported_pod }} of pod {{ . }}{{ end }} has been Pending for {{ $value | humanizeDuration }}{{ with $labels.scheduling_reason }} (the scheduler says {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "pod_unschedulable" }} The pod cannot be placed for a reason that has nothing to do with storage. Next: Act on the scheduler's reason; the claim binds once the pod has a node.
        {{- else if eq $labels.cause "scheduler_bypassed" }} The pod sets nodeName, so the scheduler never picks a node for the claim. Next: Replace nodeName with a nodeSelector on kubernetes.io/hostname.
        {{- else if eq $labels.cause "topology_conflict" }} No node suits both the pod and the volume. Next: Loosen the pod's placement and delete the Pending pod, or let the class provision where the pod may run. Careful: Widening allowedTopologies resumes a rollout, which may next stop a replica whose volume is in the old zone.
        {{- else if eq $labels.cause "topology_no_nodes" }} There is no node where the volume could be. Next: Add a node there, or correct the label key or values in the class.
        {{- else if eq $labels.cause "volume_nodes_full" }} The nodes where the volume can be cannot take the pod, though others could. Next: Free, uncordon or add nodes where the volume can be.
        {{- end }}
        Evidence: kube-stall-exporter explain pvc/{{ $labels.persistentvolumeclaim }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallClaimPending.md"
      summary: "A PersistentVolumeClaim stays Pending."
    expr: |
      max by (cluster, exported_namespace, persistentvolumeclaim, storageclass, exported_pod, scheduling_reason, cause) (
        kubestall:overdue:seconds{signal="pvc_pending", cause=~"pod_unschedulable|scheduler_bypassed|topology_conflict|topology_no_nodes|volume_nodes_full"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "scheduling"
      severity: "warning"
      signal: "pvc_pending"
  - alert: "KubeStallClaimPending"
    annotations:
      description: |
        Claim {{ $labels.exported_namespace }}/{{ $labels.persistentvolumeclaim }}{{ with $labels.exported_pod }} of pod {{ . }}{{ end }} has been Pending for {{ $value | humanizeDuration }}{{ with $labels.scheduling_reason }} (the scheduler says {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "awaiting_provisioner" }} The provisioner has been asked for a volume and has not answered. Next: Check that the provisioner runs, is the leader, and has the name that the class gives.
        {{- else if eq $labels.cause "class_not_found" }} The claim's StorageClass does not exist. Next: Create the class, or make the unbound claim again with one that exists.
        {{- else if eq $labels.cause "driver_not_on_node" }} The CSI driver is not registered on the node chosen for the claim. Next: Get the driver's node plugin running there; check its selector and tolerations.
        {{- else if eq $labels.cause "named_volume_missing" }} The claim names a volume that does not exist. Next: Create that volume, or make the claim again with the right volumeName.
        {{- else if eq $labels.cause "named_volume_unusable" }} The volume that the claim names does not fit it, or belongs to another claim. Next: Make the volume and the claim agree. Careful: A Released volume still holds its last user's data. Learn whose it is before you clear claimRef.
        {{- else if eq $labels.cause "no_default_class" }} The claim names no StorageClass and the cluster has no default. Next: Mark one class as the default, or name a class in the claim.
        {{- else if eq $labels.cause "no_matching_volume" }} Nothing provisions for this claim, and no free volume fits it. Next: Add a volume that fits, or make the claim again with a class that has a provisioner.
        {{- else if eq $labels.cause "no_storage_capacity" }} The driver reports too little capacity wherever the pod may run. Next: Add capacity or request less. If the driver publishes no capacity at all, repair that.
        {{- else if eq $labels.cause "provisioning_failed" }} The provisioner tried to make the volume and failed. Next: Act on the provisioner's error: quota, permissions, class parameters or the backend.
        {{- else if eq $labels.cause "selected_node_gone" }} The node chosen for the claim was deleted before the volume was made. Next: Remove the selected-node annotation from the claim, so that the scheduler chooses again.
        {{- else if eq $labels.cause "terminating" }} The claim was deleted before it bound, and a finalizer keeps it. Next: Find the pod or controller that the finalizer waits for. Careful: Stripping the finalizer can leak a volume that is half made.
        {{- else if eq $labels.cause "topology_conflict" }} No node suits both the pod and the volume. Next: Loosen the pod's placement and delete the Pending pod, or let the class provision where the pod may run. Careful: Widening allowedTopologies resumes a rollout, which may next stop a replica whose volume is in the old zone.
        {{- else if eq $labels.cause "topology_no_nodes" }} There is no node where the volume could be. Next: Add a node there, or correct the label key or values in the class.
        {{- else if eq $labels.cause "unknown" }} The objects in view do not show why the claim waits. Next: Read the pod's PodScheduled condition, then the claim's events.
        {{- end }}
        Evidence: kube-stall-exporter explain pvc/{{ $labels.persistentvolumeclaim }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallClaimPending.md"
      summary: "A PersistentVolumeClaim stays Pending."
    expr: |
      max by (cluster, exported_namespace, persistentvolumeclaim, storageclass, exported_pod, scheduling_reason, cause) (
        kubestall:overdue:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|provisioning_failed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "warning"
      signal: "pvc_pending"
  - alert: "KubeStallClaimPendingInfo"
    annotations:
      description: |
        Claim {{ $labels.exported_namespace }}/{{ $labels.persistentvolumeclaim }}{{ with $labels.exported_pod }} of pod {{ . }}{{ end }} has been Pending for {{ $value | humanizeDuration }}{{ with $labels.scheduling_reason }} (the scheduler says {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A volume populator is to fill the volume before the claim binds. Next: Follow the populator's progress. If there is none, check that it is installed.
        Evidence: kube-stall-exporter explain pvc/{{ $labels.persistentvolumeclaim }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallClaimPendingInfo.md"
      summary: "A PersistentVolumeClaim stays Pending."
    expr: |
      max by (cluster, exported_namespace, persistentvolumeclaim, storageclass, exported_pod, scheduling_reason, cause) (
        kubestall:overdue:seconds{signal="pvc_pending", cause="populating"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "info"
      signal: "pvc_pending"
