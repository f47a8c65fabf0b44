# Generated from the kube-stall-exporter mixin.
groups:
- name: "kube-stall-deletion"
  rules:
  - expr: |
      group by (cluster, job, instance) (
        kubestall_collector_success{job="kube-stall-exporter", collector="deletions"} == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
        or
        max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="deletions"}[5m] offset 2m) == 0
        and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
      )
    labels:
      signal: "deletion"
    record: "kubestall:instance:stale"
  - expr: |
      max by (cluster, exported_namespace, api, kind, name, cluster_name, node, blocker, cause) (
        kubestall_deletion_dwell_seconds{job="kube-stall-exporter", symptom!="true", cause=~"before_delete_hook|bootstrap|controller_error|drain|drain_pdb|drain_pods_terminating|foreign_finalizer|infrastructure|node_removal|orphaned|owner_missing|paused|pre_drain_hook|pre_terminate_hook|provider_silent|unknown|vm_stop|volume_detach"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="deletion"}
        unless (kubestall_deletion_dwell_seconds{job="kube-stall-exporter", cause="unknown"} and on (cluster, job, instance) kubestall_collector_success{job="kube-stall-exporter", collector="deletions"} == 0)
      )
    labels:
      signal: "deletion"
    record: "kubestall:finding:seconds"
  - expr: |
      group by (cluster) (
        kubestall_collector_success{job="kube-stall-exporter", collector="deletions"}
        unless on (cluster, job, instance) kubestall:instance:stale{signal="deletion"}
        unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="deletions"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
      )
      or
      group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="deletions"}[1h])) * 0
    labels:
      signal: "deletion"
    record: "kubestall:signal:visible"
  - expr: |
      # A younger stall under the same name is another stall.
      time() - (max by (cluster, exported_namespace, api, kind, name) (kubestall:finding:seconds{signal="deletion"}) > 0)
      > max by (cluster, exported_namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, exported_namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0)
      and (max by (cluster, exported_namespace, api, kind, name) (kubestall:finding:seconds{signal="deletion"}) or max by (cluster, exported_namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="deletion"} == 0)
      or
      # It begins.
      max by (cluster, exported_namespace, api, kind, name) (kubestall:finding:seconds{signal="deletion"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, exported_namespace, api, kind, name) ((kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}))
        and on (cluster) kubestall:signal:visible{signal="deletion"} == 1
        or max by (cluster, exported_namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0)
      )
      and on (cluster, exported_namespace, api, kind, name) present_over_time(kubestall:finding:seconds{signal="deletion"}[10m])
      or
      # It is over.
      max by (cluster, exported_namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "1800s"
      signal: "deletion"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, exported_namespace, api, kind, name, cluster_name, node, blocker, cause) (
        (kubestall:finding:seconds{signal="deletion"} > 0) >= 1800
        and on (cluster, exported_namespace, api, kind, name) time() - max by (cluster, exported_namespace, api, kind, name) (kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}) >= 1800
        or
        (kubestall:finding:seconds{signal="deletion"} == 0)
        + on (cluster, exported_namespace, api, kind, name) group_left () (time() - max by (cluster, exported_namespace, api, kind, name) (kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}) >= 1800)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="deletion"}
        and on (cluster) kubestall:signal:visible{signal="deletion"} == 0
        unless on (cluster, exported_namespace, api, kind, name) kubestall:finding:seconds{signal="deletion"}
      )
    labels:
      signal: "deletion"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallDeletionStuckCritical"
    annotations:
      description: |
        {{ $labels.kind }}.{{ $labels.api }} {{ $labels.exported_namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "before_delete_hook" }} A runtime extension holds the Cluster's deletion. Next: Read the Cluster's Deleting condition and the extension's log. Careful: Unregistering the extension skips its clean-up.
        {{- else if eq $labels.cause "bootstrap" }} The bootstrap config has not been deleted. Next: Read the config's finalizers, then the bootstrap provider's log. Careful: Removing its finalizer skips the bootstrap provider's clean-up.
        {{- else if eq $labels.cause "controller_error" }} The controller reports an internal error while deleting. Next: Read the Cluster API controller's log.
        {{- else if eq $labels.cause "drain" }} The node's drain has not finished. Next: Read the Machine's events and its controller's log, and check that the node's cluster answers. Careful: A drain timeout or the exclude-node-draining annotation kills the pods that remain.
        {{- else if eq $labels.cause "drain_pdb" }} A disruption budget refuses an eviction that the drain needs. Next: Make the workload healthy or scale it up, or ask its owner to relax the budget. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "drain_pods_terminating" }} Evicted pods have not finished terminating. Next: Check the pods' grace period and finalizers, and that the kubelet runs. Careful: A stateful pod that is force-deleted may go on running.
        {{- else if eq $labels.cause "foreign_finalizer" }} The deletion is done but for another controller's finalizer. Next: Find the finalizer's controller. Remove that one finalizer once its clean-up is done. Careful: Clearing every finalizer skips clean-ups that you have not checked.
        {{- else if eq $labels.cause "infrastructure" }} The provider has not finished deleting the infrastructure. Next: Read the infrastructure object's conditions, then the provider's log. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "node_removal" }} The VM is gone, but its Node cannot be deleted. Next: Restore access to the workload cluster, delete the Node there, or set a node deletion timeout.
        {{- else if eq $labels.cause "orphaned" }} The infrastructure machine has no Machine, and providers ignore those. Next: See whether the VM still exists. Restore the Machine, or delete the VM by hand and only then remove the finalizer. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "owner_missing" }} The Machine's Cluster is gone, so its controller does nothing. Next: See whether the VM still exists. Restore the Cluster, or delete the VM by hand and only then remove the finalizer. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "paused" }} No controller acts on the deletion, because the object or its Cluster is paused. Next: Learn who paused it and why, then unpause it. Careful: Never unpause during clusterctl move, nor a non-authoritative twin.
        {{- else if eq $labels.cause "pre_drain_hook" }} A pre-drain hook has not been released. Next: Read the log of the controller that owns the hook. Careful: Removing EtcdQuorumOperator or kcp-cleanup can cost etcd its quorum.
        {{- else if eq $labels.cause "pre_terminate_hook" }} A pre-terminate hook has not been released. Next: Read the log of the controller that owns the hook. Careful: Removing EtcdQuorumOperator or kcp-cleanup can cost etcd its quorum.
        {{- else if eq $labels.cause "provider_silent" }} The provider has written nothing since the infrastructure machine was deleted. Next: Check that the provider runs, and search its log for credential, network and missing-owner errors. Careful: While its account is locked out, each restart of the provider renews the lock.
        {{- else if eq $labels.cause "unknown" }} The objects in view do not show which step holds the deletion. Next: Check that the machine controller runs, and read its log. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "vm_stop" }} The provider waits for the VM to stop. Next: Look up the VM's state in the DCS portal. Careful: cpaas.io/retain-vm leaves the VM, its disks and its IP and hostname slot for you to clean up by hand.
        {{- else if eq $labels.cause "volume_detach" }} The node is drained, but volumes are still attached to it. Next: Check the node's VolumeAttachments and the CSI attacher. Careful: Skipping this wait is unsafe where the platform deletes attached disks with the VM.
        {{- end }}
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallDeletionStuckCritical.md"
      summary: "A machine or a cluster does not finish deleting."
    expr: |
      max by (cluster, exported_namespace, api, kind, name, cluster_name, node, blocker, cause) (
        kubestall:overdue:seconds{signal="deletion", cause=~"before_delete_hook|bootstrap|controller_error|drain|drain_pdb|drain_pods_terminating|foreign_finalizer|infrastructure|node_removal|orphaned|owner_missing|paused|pre_drain_hook|pre_terminate_hook|provider_silent|unknown|vm_stop|volume_detach"} >= 21600
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "critical"
      signal: "deletion"
  - alert: "KubeStallDeletionStuckCritical"
    annotations:
      description: |
        {{ $labels.kind }}.{{ $labels.api }} {{ $labels.exported_namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The node is drained, but volumes are still attached to it. Next: Check the node's VolumeAttachments and the CSI attacher. Careful: Skipping this wait is unsafe where the platform deletes attached disks with the VM.
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallDeletionStuckCritical.md"
      summary: "A machine or a cluster does not finish deleting."
    expr: |
      max by (cluster, exported_namespace, api, kind, name, cluster_name, node, blocker, cause) (
        kubestall:overdue:seconds{signal="deletion", cause="volume_detach"} >= 21600
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "critical"
      signal: "deletion"
  - alert: "KubeStallDeletionStuck"
    annotations:
      description: |
        {{ $labels.kind }}.{{ $labels.api }} {{ $labels.exported_namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "before_delete_hook" }} A runtime extension holds the Cluster's deletion. Next: Read the Cluster's Deleting condition and the extension's log. Careful: Unregistering the extension skips its clean-up.
        {{- else if eq $labels.cause "bootstrap" }} The bootstrap config has not been deleted. Next: Read the config's finalizers, then the bootstrap provider's log. Careful: Removing its finalizer skips the bootstrap provider's clean-up.
        {{- else if eq $labels.cause "controller_error" }} The controller reports an internal error while deleting. Next: Read the Cluster API controller's log.
        {{- else if eq $labels.cause "drain" }} The node's drain has not finished. Next: Read the Machine's events and its controller's log, and check that the node's cluster answers. Careful: A drain timeout or the exclude-node-draining annotation kills the pods that remain.
        {{- else if eq $labels.cause "drain_pdb" }} A disruption budget refuses an eviction that the drain needs. Next: Make the workload healthy or scale it up, or ask its owner to relax the budget. Careful: Do not delete the budget or its pods: some operators block on purpose until their data is safe.
        {{- else if eq $labels.cause "drain_pods_terminating" }} Evicted pods have not finished terminating. Next: Check the pods' grace period and finalizers, and that the kubelet runs. Careful: A stateful pod that is force-deleted may go on running.
        {{- else if eq $labels.cause "foreign_finalizer" }} The deletion is done but for another controller's finalizer. Next: Find the finalizer's controller. Remove that one finalizer once its clean-up is done. Careful: Clearing every finalizer skips clean-ups that you have not checked.
        {{- else if eq $labels.cause "infrastructure" }} The provider has not finished deleting the infrastructure. Next: Read the infrastructure object's conditions, then the provider's log. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "node_removal" }} The VM is gone, but its Node cannot be deleted. Next: Restore access to the workload cluster, delete the Node there, or set a node deletion timeout.
        {{- else if eq $labels.cause "orphaned" }} The infrastructure machine has no Machine, and providers ignore those. Next: See whether the VM still exists. Restore the Machine, or delete the VM by hand and only then remove the finalizer. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "owner_missing" }} The Machine's Cluster is gone, so its controller does nothing. Next: See whether the VM still exists. Restore the Cluster, or delete the VM by hand and only then remove the finalizer. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "paused" }} No controller acts on the deletion, because the object or its Cluster is paused. Next: Learn who paused it and why, then unpause it. Careful: Never unpause during clusterctl move, nor a non-authoritative twin.
        {{- else if eq $labels.cause "pre_drain_hook" }} A pre-drain hook has not been released. Next: Read the log of the controller that owns the hook. Careful: Removing EtcdQuorumOperator or kcp-cleanup can cost etcd its quorum.
        {{- else if eq $labels.cause "pre_terminate_hook" }} A pre-terminate hook has not been released. Next: Read the log of the controller that owns the hook. Careful: Removing EtcdQuorumOperator or kcp-cleanup can cost etcd its quorum.
        {{- else if eq $labels.cause "provider_silent" }} The provider has written nothing since the infrastructure machine was deleted. Next: Check that the provider runs, and search its log for credential, network and missing-owner errors. Careful: While its account is locked out, each restart of the provider renews the lock.
        {{- else if eq $labels.cause "unknown" }} The objects in view do not show which step holds the deletion. Next: Check that the machine controller runs, and read its log. Careful: Removing the finalizer first leaves the VM, its disks and its address behind.
        {{- else if eq $labels.cause "vm_stop" }} The provider waits for the VM to stop. Next: Look up the VM's state in the DCS portal. Careful: cpaas.io/retain-vm leaves the VM, its disks and its IP and hostname slot for you to clean up by hand.
        {{- else if eq $labels.cause "volume_detach" }} The node is drained, but volumes are still attached to it. Next: Check the node's VolumeAttachments and the CSI attacher. Careful: Skipping this wait is unsafe where the platform deletes attached disks with the VM.
        {{- end }}
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallDeletionStuck.md"
      summary: "A machine or a cluster does not finish deleting."
    expr: |
      max by (cluster, exported_namespace, api, kind, name, cluster_name, node, blocker, cause) (
        kubestall:overdue:seconds{signal="deletion", cause=~"before_delete_hook|bootstrap|controller_error|drain|drain_pdb|drain_pods_terminating|foreign_finalizer|infrastructure|node_removal|orphaned|owner_missing|paused|pre_drain_hook|pre_terminate_hook|provider_silent|unknown|vm_stop|volume_detach"} < 21600
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "warning"
      signal: "deletion"
  - alert: "KubeStallDeletionStuck"
    annotations:
      description: |
        {{ $labels.kind }}.{{ $labels.api }} {{ $labels.exported_namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The node is drained, but volumes are still attached to it. Next: Check the node's VolumeAttachments and the CSI attacher. Careful: Skipping this wait is unsafe where the platform deletes attached disks with the VM.
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallDeletionStuck.md"
      summary: "A machine or a cluster does not finish deleting."
    expr: |
      max by (cluster, exported_namespace, api, kind, name, cluster_name, node, blocker, cause) (
        kubestall:overdue:seconds{signal="deletion", cause="volume_detach"} < 21600
      )
    keep_firing_for: "10m"
    labels:
      owner: "storage"
      severity: "warning"
      signal: "deletion"
