# Generated from the Helm chart by `make generate`.
---
# Source: kube-stall-exporter/templates/podmonitors.yaml
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  labels:
    app.kubernetes.io/component: serve
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
  name: kube-stall-exporter
  namespace: kube-stall
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-stall-exporter
      app.kubernetes.io/instance: "kube-stall-exporter"
      app.kubernetes.io/component: serve
  podMetricsEndpoints:
    - port: metrics
      interval: 30s
      honorLabels: true
      relabelings:
        - action: replace
          targetLabel: job
          replacement: kube-stall-exporter
        # Otherwise a stall with no namespace or pod would get the exporter's.
        - action: labeldrop
          regex: namespace|pod|container
---
# Source: kube-stall-exporter/templates/podmonitors.yaml
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  labels:
    app.kubernetes.io/component: node
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
  name: kube-stall-exporter-node
  namespace: kube-stall
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-stall-exporter
      app.kubernetes.io/instance: "kube-stall-exporter"
      app.kubernetes.io/component: node
  podMetricsEndpoints:
    - port: metrics
      interval: 30s
      honorLabels: true
      relabelings:
        - action: replace
          targetLabel: job
          replacement: kube-stall-exporter-node
        - action: replace
          sourceLabels: [__meta_kubernetes_pod_node_name]
          targetLabel: node
        # Otherwise a stall with no namespace or pod would get the exporter's.
        - action: labeldrop
          regex: namespace|pod|container
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-authority
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-authority"
    rules:
    - expr: |
        group by (cluster, job, instance) (
          kubestall_collector_success{job="kube-stall-exporter", collector="authority"} == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
          or
          max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="authority"}[5m] offset 2m) == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
        )
      labels:
        signal: "authority"
      record: "kubestall:instance:stale"
    - expr: |
        max by (cluster, namespace, kind, name, cause) (
          kubestall_authority_fault{job="kube-stall-exporter", symptom!="true", cause=~"authority_missing|both_active|both_paused|migrating|request_ignored|sync_failed|twin_missing"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="authority"}
        ) * 0
      labels:
        signal: "authority"
      record: "kubestall:finding:seconds"
    - expr: |
        group by (cluster) (
          kubestall_collector_success{job="kube-stall-exporter", collector="authority"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="authority"}
          unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="authority"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
        )
        or
        group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="authority"}[1h])) * 0
      labels:
        signal: "authority"
      record: "kubestall:signal:visible"
    - expr: |
        # It goes on, or we cannot tell.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0)
        and (max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="authority", cause="both_active"}) or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="authority"} == 0)
        or
        # It begins.
        max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="authority", cause="both_active"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, kind, name) ((kubestall:stalled_since:timestamp{signal="authority", delay="300s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}))
          and on (cluster) kubestall:signal:visible{signal="authority"} == 1
          or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0)
        )
        and on (cluster, namespace, kind, name) present_over_time(kubestall:finding:seconds{signal="authority", cause="both_active"}[10m])
        or
        # It is over.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "300s"
        signal: "authority"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        # It goes on, or we cannot tell.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0)
        and (max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="authority"}) or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="authority"} == 0)
        or
        # It begins.
        max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="authority"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, kind, name) ((kubestall:stalled_since:timestamp{signal="authority", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}))
          and on (cluster) kubestall:signal:visible{signal="authority"} == 1
          or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0)
        )
        and on (cluster, namespace, kind, name) present_over_time(kubestall:finding:seconds{signal="authority"}[10m])
        or
        # It is over.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "900s"
        signal: "authority"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, namespace, kind, name, cause) (
          (kubestall:finding:seconds{signal="authority", cause="both_active"} == 0)
          + on (cluster, namespace, kind, name) group_left () (time() - max by (cluster, namespace, kind, name) (kubestall:stalled_since:timestamp{signal="authority", delay="300s"}) >= 300)
          or
          (kubestall:finding:seconds{signal="authority", cause=~"authority_missing|both_paused|migrating|request_ignored|sync_failed|twin_missing"} == 0)
          + on (cluster, namespace, kind, name) group_left () (time() - max by (cluster, namespace, kind, name) (kubestall:stalled_since:timestamp{signal="authority", delay="900s"}) >= 900)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="authority"}
          and on (cluster) kubestall:signal:visible{signal="authority"} == 0
          unless on (cluster, namespace, kind, name) kubestall:finding:seconds{signal="authority"}
        )
      labels:
        signal: "authority"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallAuthorityFaultCritical"
      annotations:
        description: |
          {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} has had an authority fault for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. Two controllers can act on one instance. Next: Put the cluster.x-k8s.io/paused annotation back on the Cluster API copy. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.machine.openshift.io/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallAuthorityFaultCritical.md"
        summary: "The Machine API and Cluster API disagree about which is in charge."
      expr: |
        max by (cluster, namespace, kind, name, cause) (
          kubestall:overdue:seconds{signal="authority", cause="both_active"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "machines"
        severity: "critical"
        signal: "authority"
    - alert: "KubeStallAuthorityFault"
      annotations:
        description: |
          {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} has had an authority fault for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "authority_missing" }} Neither API manages the object. Next: Check the machine and migration controllers, and read the Synchronized condition. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
          {{- else if eq $labels.cause "both_paused" }} Cluster API is in charge, but its copy is paused too. Next: Learn who paused the Cluster API copy, then unpause it. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
          {{- else if eq $labels.cause "migrating" }} The hand-over between the Machine API and Cluster API has not finished. Next: Find the old copy or infrastructure machine that has not reported Paused. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
          {{- else if eq $labels.cause "request_ignored" }} A change of authority was requested and has not begun. Next: Check that this platform and object can migrate, and that the sync is current. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
          {{- else if eq $labels.cause "sync_failed" }} The object cannot be copied to the other API. Next: Fix the field that the Synchronized condition names, on the copy in charge. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
          {{- else if eq $labels.cause "twin_missing" }} The object says that it is synchronized, but its Cluster API copy is gone. Next: Check the sync controller, which should make the copy again.
          {{- end }}
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.machine.openshift.io/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallAuthorityFault.md"
        summary: "The Machine API and Cluster API disagree about which is in charge."
      expr: |
        max by (cluster, namespace, kind, name, cause) (
          kubestall:overdue:seconds{signal="authority", cause=~"authority_missing|both_paused|migrating|request_ignored|sync_failed|twin_missing"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "machines"
        severity: "warning"
        signal: "authority"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-deletion
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
        max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause) (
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
        time() - (max by (cluster, namespace, api, kind, name) (kubestall:finding:seconds{signal="deletion"}) > 0)
        > max by (cluster, namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0)
        and (max by (cluster, namespace, api, kind, name) (kubestall:finding:seconds{signal="deletion"}) or max by (cluster, namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="deletion"} == 0)
        or
        # It begins.
        max by (cluster, namespace, api, kind, name) (kubestall:finding:seconds{signal="deletion"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, api, kind, name) ((kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}))
          and on (cluster) kubestall:signal:visible{signal="deletion"} == 1
          or max by (cluster, namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0)
        )
        and on (cluster, namespace, api, kind, name) present_over_time(kubestall:finding:seconds{signal="deletion"}[10m])
        or
        # It is over.
        max by (cluster, namespace, api, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "1800s"
        signal: "deletion"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause) (
          (kubestall:finding:seconds{signal="deletion"} > 0) >= 1800
          and on (cluster, namespace, api, kind, name) time() - max by (cluster, namespace, api, kind, name) (kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}) >= 1800
          or
          (kubestall:finding:seconds{signal="deletion"} == 0)
          + on (cluster, namespace, api, kind, name) group_left () (time() - max by (cluster, namespace, api, kind, name) (kubestall:stalled_since:timestamp{signal="deletion", delay="1800s"}) >= 1800)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="deletion"}
          and on (cluster) kubestall:signal:visible{signal="deletion"} == 0
          unless on (cluster, namespace, api, kind, name) kubestall:finding:seconds{signal="deletion"}
        )
      labels:
        signal: "deletion"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallDeletionStuckCritical"
      annotations:
        description: |
          {{ $labels.kind }}.{{ $labels.api }} {{ $labels.namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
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
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallDeletionStuckCritical.md"
        summary: "A machine or a cluster does not finish deleting."
      expr: |
        max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause) (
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
          {{ $labels.kind }}.{{ $labels.api }} {{ $labels.namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The node is drained, but volumes are still attached to it. Next: Check the node's VolumeAttachments and the CSI attacher. Careful: Skipping this wait is unsafe where the platform deletes attached disks with the VM.
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallDeletionStuckCritical.md"
        summary: "A machine or a cluster does not finish deleting."
      expr: |
        max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause) (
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
          {{ $labels.kind }}.{{ $labels.api }} {{ $labels.namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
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
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallDeletionStuck.md"
        summary: "A machine or a cluster does not finish deleting."
      expr: |
        max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause) (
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
          {{ $labels.kind }}.{{ $labels.api }} {{ $labels.namespace }}/{{ $labels.name }} has been deleting for {{ $value | humanizeDuration }}{{ with $labels.blocker }}, held by {{ . }}{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The node is drained, but volumes are still attached to it. Next: Check the node's VolumeAttachments and the CSI attacher. Careful: Skipping this wait is unsafe where the platform deletes attached disks with the VM.
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.{{ $labels.api }}/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallDeletionStuck.md"
        summary: "A machine or a cluster does not finish deleting."
      expr: |
        max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause) (
          kubestall:overdue:seconds{signal="deletion", cause="volume_detach"} < 21600
        )
      keep_firing_for: "10m"
      labels:
        owner: "storage"
        severity: "warning"
        signal: "deletion"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-drain
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-encryption
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-encryption"
    rules:
    - expr: |
        group by (cluster, job, instance) (
          kubestall_collector_success{job="kube-stall-exporter", collector="encryption"} == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
          or
          max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="encryption"}[5m] offset 2m) == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
        )
      labels:
        signal: "encryption"
      record: "kubestall:instance:stale"
    - expr: |
        max by (cluster, kind, name, cause) (
          kubestall_stall_seconds{job="kube-stall-exporter", signal="encryption", symptom!="true", cause=~"controller_degraded|migrating|unknown|waiting_for_rollout"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="encryption"}
          unless (kubestall_stall_seconds{job="kube-stall-exporter", signal="encryption", cause="unknown"} and on (cluster, job, instance) kubestall_collector_success{job="kube-stall-exporter", collector="encryption"} == 0)
        )
      labels:
        signal: "encryption"
      record: "kubestall:finding:seconds"
    - expr: |
        group by (cluster) (
          kubestall_collector_success{job="kube-stall-exporter", collector="encryption"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="encryption"}
          unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="encryption"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
        )
        or
        group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="encryption"}[1h])) * 0
      labels:
        signal: "encryption"
      record: "kubestall:signal:visible"
    - expr: |
        # A younger stall under the same name is another stall.
        time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="encryption"}) > 0)
        > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}[1h]) >= 0)
        and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="encryption"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="encryption"} == 0)
        or
        # It begins.
        max by (cluster, kind, name) (kubestall:finding:seconds{signal="encryption"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}))
          and on (cluster) kubestall:signal:visible{signal="encryption"} == 1
          or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}[1h]) >= 0)
        )
        and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="encryption"}[10m])
        or
        # It is over.
        max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "7200s"
        signal: "encryption"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, kind, name, cause) (
          (kubestall:finding:seconds{signal="encryption"} > 0) >= 7200
          and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}) >= 7200
          or
          (kubestall:finding:seconds{signal="encryption"} == 0)
          + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="encryption", delay="7200s"}) >= 7200)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="encryption"}
          and on (cluster) kubestall:signal:visible{signal="encryption"} == 0
          unless on (cluster, kind, name) kubestall:finding:seconds{signal="encryption"}
        )
      labels:
        signal: "encryption"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallEncryptionStuck"
      annotations:
        description: |
          {{ $labels.kind }} has been changing its encryption for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "controller_degraded" }} An encryption controller is degraded. Next: Act on the degraded condition, and read the operator's log. Careful: Take no backup until all three API servers have finished: a restore needs the matching keys.
          {{- else if eq $labels.cause "migrating" }} Stored objects are being rewritten with the new key. Next: Check the StorageVersionMigrations and the migrator's log. Careful: Take no backup until all three API servers have finished: a restore needs the matching keys.
          {{- else if eq $labels.cause "unknown" }} Encryption is unfinished, and no condition says why. Next: Read the operator's log. Careful: Take no backup until all three API servers have finished: a restore needs the matching keys.
          {{- else if eq $labels.cause "waiting_for_rollout" }} Encryption waits for the API server's new revision. Next: Follow the revision's rollout. Careful: Take no backup until all three API servers have finished: a restore needs the matching keys.
          {{- end }}
          Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}/{{ $labels.name }}
        runbook_url: "docs/runbooks/KubeStallEncryptionStuck.md"
        summary: "The encryption or decryption of etcd does not finish."
      expr: |
        max by (cluster, kind, name, cause) (
          kubestall:overdue:seconds{signal="encryption", cause=~"controller_degraded|migrating|unknown|waiting_for_rollout"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "warning"
        signal: "encryption"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-etcd
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-etcd"
    rules:
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_db_size_bytes{job="kube-stall-exporter"} or kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}
          or
          label_replace(etcd_mvcc_db_total_size_in_bytes{job=~".*etcd.*"}, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:size_bytes"
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_db_in_use_bytes{job="kube-stall-exporter"} or kubestall_etcd_db_in_use_bytes{job="kube-stall-exporter-node"}
          or
          label_replace(etcd_mvcc_db_total_size_in_use_in_bytes{job=~".*etcd.*"}, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:in_use_bytes"
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_quota_bytes{job="kube-stall-exporter"} or kubestall_etcd_quota_bytes{job="kube-stall-exporter-node"}
          or
          label_replace(etcd_server_quota_backend_bytes{job=~".*etcd.*"} > 0, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:quota_bytes"
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_alarm{job="kube-stall-exporter", alarm="NOSPACE"} or kubestall_etcd_alarm{job="kube-stall-exporter-node", alarm="NOSPACE"}
          or
          label_replace(etcd_debugging_server_alarms{job=~".*etcd.*", alarm_type="NOSPACE"}, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:nospace"
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_compact_revision{job="kube-stall-exporter"} or kubestall_etcd_compact_revision{job="kube-stall-exporter-node"}
          or
          label_replace(etcd_debugging_mvcc_compact_revision{job=~".*etcd.*"}, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:compact_revision"
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_current_revision{job="kube-stall-exporter"} or kubestall_etcd_current_revision{job="kube-stall-exporter-node"}
          or
          label_replace(etcd_debugging_mvcc_current_revision{job=~".*etcd.*"}, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:current_revision"
    - expr: |
        max by (cluster, member) (
          kubestall_etcd_is_leader{job="kube-stall-exporter"} or kubestall_etcd_is_leader{job="kube-stall-exporter-node"}
          or
          label_replace(etcd_server_is_leader{job=~".*etcd.*"}, "member", "$1", "instance", "(.+)")
          unless on (cluster) (present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter"}[10m]) or present_over_time(kubestall_etcd_db_size_bytes{job="kube-stall-exporter-node"}[10m]))
        )
      labels:
        signal: "etcd"
      record: "kubestall:etcd_member:is_leader"
    - expr: |
        label_replace(label_replace((
          (kubestall:etcd_member:nospace > 0 or kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes >= 1)
        ), "cause", "writes_blocked", "", ""), "check", "quota", "", "")
        or on (cluster, member, check)
        label_replace(label_replace((
          kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes > 0.5
          and kubestall:etcd_member:compact_revision == last_over_time(kubestall:etcd_member:compact_revision[10m] offset 30m)
          and kubestall:etcd_member:current_revision > last_over_time(kubestall:etcd_member:current_revision[10m] offset 30m)
        ), "cause", "compaction_stalled", "", ""), "check", "quota", "", "")
        or on (cluster, member, check)
        label_replace(label_replace((
          kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes > 0.69999999999999996
          and kubestall:etcd_member:size_bytes - kubestall:etcd_member:in_use_bytes > 0.10000000000000001 * kubestall:etcd_member:quota_bytes
        ), "cause", "defrag_helps", "", ""), "check", "quota", "", "")
        or on (cluster, member, check)
        label_replace(label_replace((
          kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes > 0.69999999999999996
          and kubestall:etcd_member:size_bytes - kubestall:etcd_member:in_use_bytes <= 0.10000000000000001 * kubestall:etcd_member:quota_bytes
        ), "cause", "mostly_live_data", "", ""), "check", "quota", "", "")
        or on (cluster, member, check)
        label_replace(label_replace((
          kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes > 0.5
          and predict_linear(kubestall:etcd_member:in_use_bytes[1h], 14400) > kubestall:etcd_member:quota_bytes
          and present_over_time(kubestall:etcd_member:in_use_bytes[10m] offset 1800s)
          unless (kubestall:etcd_member:nospace > 0 or kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes >= 1)
        ), "cause", "running_out", "", ""), "check", "growth", "", "")
        or on (cluster, member, check)
        label_replace(label_replace((
          kubestall:etcd_member:size_bytes / kubestall:etcd_member:quota_bytes > 0.5
        ), "cause", "over_half_quota", "", ""), "check", "half", "", "")
        or on (cluster, member, check)
        label_replace(label_replace((
          1 - kubestall:etcd_member:in_use_bytes / kubestall:etcd_member:size_bytes > 0.5
        ), "cause", "fragmented", "", ""), "check", "fragmentation", "", "")
      labels:
        signal: "etcd"
      record: "kubestall:finding:ratio"
    - expr: |
        group by (cluster, member) (kubestall:etcd_member:size_bytes)
        or
        group by (cluster, member) (present_over_time(kubestall:etcd_member:size_bytes[1h]) or kubestall_etcd_up{job="kube-stall-exporter"} or kubestall_etcd_up{job="kube-stall-exporter-node"}) * 0
      labels:
        signal: "etcd"
      record: "kubestall:signal:visible"
    - expr: |
        # It goes on, or we cannot tell.
        max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="60s"}[1h]) >= 0)
        and (max by (cluster, member, check) (kubestall:finding:ratio{signal="etcd", cause="writes_blocked"}) or max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="60s"}[1h]) >= 0) and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 0)
        or
        # It begins.
        max by (cluster, member, check) (kubestall:finding:ratio{signal="etcd", cause="writes_blocked"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, member, check) ((kubestall:stalled_since:timestamp{signal="etcd", delay="60s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="etcd", delay="60s"}))
          and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 1
          or max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="60s"}[1h]) >= 0)
        )
        and on (cluster, member, check) present_over_time(kubestall:finding:ratio{signal="etcd", cause="writes_blocked"}[10m])
        or
        # It is over.
        max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="60s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "60s"
        signal: "etcd"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        # It goes on, or we cannot tell.
        max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="600s"}[1h]) >= 0)
        and (max by (cluster, member, check) (kubestall:finding:ratio{signal="etcd", cause=~"defrag_helps|mostly_live_data|fragmented|over_half_quota|writes_blocked"}) or max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="600s"}[1h]) >= 0) and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 0)
        or
        # It begins.
        max by (cluster, member, check) (kubestall:finding:ratio{signal="etcd", cause=~"defrag_helps|mostly_live_data|fragmented|over_half_quota|writes_blocked"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, member, check) ((kubestall:stalled_since:timestamp{signal="etcd", delay="600s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="etcd", delay="600s"}))
          and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 1
          or max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="600s"}[1h]) >= 0)
        )
        and on (cluster, member, check) present_over_time(kubestall:finding:ratio{signal="etcd", cause=~"defrag_helps|mostly_live_data|fragmented|over_half_quota|writes_blocked"}[10m])
        or
        # It is over.
        max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="600s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "600s"
        signal: "etcd"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        # It goes on, or we cannot tell.
        max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="900s"}[1h]) >= 0)
        and (max by (cluster, member, check) (kubestall:finding:ratio{signal="etcd"}) or max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="900s"}[1h]) >= 0) and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 0)
        or
        # It begins.
        max by (cluster, member, check) (kubestall:finding:ratio{signal="etcd"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, member, check) ((kubestall:stalled_since:timestamp{signal="etcd", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="etcd", delay="900s"}))
          and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 1
          or max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="900s"}[1h]) >= 0)
        )
        and on (cluster, member, check) present_over_time(kubestall:finding:ratio{signal="etcd"}[10m])
        or
        # It is over.
        max by (cluster, member, check) (last_over_time(kubestall:stalled_since:timestamp{signal="etcd", delay="900s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "900s"
        signal: "etcd"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, member, check, cause) (
          kubestall:finding:ratio{signal="etcd", cause="writes_blocked"}
          and on (cluster, member, check) time() - max by (cluster, member, check) (kubestall:stalled_since:timestamp{signal="etcd", delay="60s"}) >= 60
          or
          kubestall:finding:ratio{signal="etcd", cause=~"defrag_helps|mostly_live_data|fragmented|over_half_quota"}
          and on (cluster, member, check) time() - max by (cluster, member, check) (kubestall:stalled_since:timestamp{signal="etcd", delay="600s"}) >= 600
          or
          kubestall:finding:ratio{signal="etcd", cause=~"compaction_stalled|running_out"}
          and on (cluster, member, check) time() - max by (cluster, member, check) (kubestall:stalled_since:timestamp{signal="etcd", delay="900s"}) >= 900
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:ratio{signal="etcd"}
          and on (cluster, member) kubestall:signal:visible{signal="etcd"} == 0
          unless on (cluster, member, check) kubestall:finding:ratio{signal="etcd"}
        )
      labels:
        signal: "etcd"
      record: "kubestall:overdue:ratio"
    - alert: "KubeStallEtcdWritesBlocked"
      annotations:
        description: |
          etcd member {{ $labels.member }} has its NOSPACE alarm raised, or has reached its quota{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. etcd is out of space and refuses writes. Next: Take a snapshot, compact, defragment each member, then disarm the alarm. Careful: A member serves nothing while it is defragmented. Go one at a time, followers first and the leader last.
        runbook_url: "docs/runbooks/KubeStallEtcdWritesBlocked.md"
        summary: "Writes to etcd fail for lack of space."
      expr: |
        max by (cluster, member, cause) (
          kubestall:overdue:ratio{signal="etcd", cause="writes_blocked"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "critical"
        signal: "etcd"
    - alert: "KubeStallEtcdNearQuotaCritical"
      annotations:
        description: |
          The file of etcd member {{ $labels.member }} takes {{ $value | humanizePercentage }} of its quota{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "compaction_stalled" }} etcd keeps its whole history, because nothing compacts it. Next: Check the API server's --etcd-compaction-interval and its log. Defragmenting drops no history.
          {{- else if eq $labels.cause "defrag_helps" }} etcd is near its quota, and much of its file is free pages. Next: Defragment the members. Careful: A member serves nothing while it is defragmented. Go one at a time, followers first and the leader last.
          {{- else if eq $labels.cause "mostly_live_data" }} etcd is near its quota with live data, so defragmenting will not help. Next: Find the kind of object that grew and delete it, or raise the quota.
          {{- end }}
        runbook_url: "docs/runbooks/KubeStallEtcdNearQuotaCritical.md"
        summary: "An etcd member is close to its quota."
      expr: |
        max by (cluster, member, cause) (
          kubestall:overdue:ratio{signal="etcd", cause=~"compaction_stalled|defrag_helps|mostly_live_data"} > 0.90000000000000002
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "critical"
        signal: "etcd"
    - alert: "KubeStallEtcdNearQuota"
      annotations:
        description: |
          The file of etcd member {{ $labels.member }} takes {{ $value | humanizePercentage }} of its quota{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "compaction_stalled" }} etcd keeps its whole history, because nothing compacts it. Next: Check the API server's --etcd-compaction-interval and its log. Defragmenting drops no history.
          {{- else if eq $labels.cause "defrag_helps" }} etcd is near its quota, and much of its file is free pages. Next: Defragment the members. Careful: A member serves nothing while it is defragmented. Go one at a time, followers first and the leader last.
          {{- else if eq $labels.cause "mostly_live_data" }} etcd is near its quota with live data, so defragmenting will not help. Next: Find the kind of object that grew and delete it, or raise the quota.
          {{- end }}
        runbook_url: "docs/runbooks/KubeStallEtcdNearQuota.md"
        summary: "An etcd member is close to its quota."
      expr: |
        max by (cluster, member, cause) (
          kubestall:overdue:ratio{signal="etcd", cause=~"compaction_stalled|defrag_helps|mostly_live_data"} <= 0.90000000000000002
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "warning"
        signal: "etcd"
    - alert: "KubeStallEtcdRunningOut"
      annotations:
        description: |
          The file of etcd member {{ $labels.member }} takes {{ $value | humanizePercentage }} of its quota{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. At this rate, etcd's live data reaches the quota within hours. Next: Find the client that writes so much.
        runbook_url: "docs/runbooks/KubeStallEtcdRunningOut.md"
        summary: "An etcd member is growing towards its quota."
      expr: |
        max by (cluster, member, cause) (
          kubestall:overdue:ratio{signal="etcd", cause="running_out"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "warning"
        signal: "etcd"
    - alert: "KubeStallEtcdOverHalfQuota"
      annotations:
        description: |
          The file of etcd member {{ $labels.member }} takes {{ $value | humanizePercentage }} of its quota{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. etcd's file is larger than half of its quota. Next: Nothing yet.
        runbook_url: "docs/runbooks/KubeStallEtcdOverHalfQuota.md"
        summary: "An etcd member has used half of its quota."
      expr: |
        max by (cluster, member, cause) (
          kubestall:overdue:ratio{signal="etcd", cause="over_half_quota"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "info"
        signal: "etcd"
    - alert: "KubeStallEtcdFragmented"
      annotations:
        description: |
          The file of etcd member {{ $labels.member }} is {{ $value | humanizePercentage }} free pages{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. More than half of etcd's file is free pages. Next: Nothing, while the file is far below the quota.
        runbook_url: "docs/runbooks/KubeStallEtcdFragmented.md"
        summary: "The file of an etcd member is mostly free pages."
      expr: |
        max by (cluster, member, cause) (
          kubestall:overdue:ratio{signal="etcd", cause="fragmented"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "info"
        signal: "etcd"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-exporter
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-exporter"
    rules:
    - alert: "KubeStallExporterDown"
      annotations:
        description: |
          {{ if $labels.instance }}The agent at {{ $labels.instance }} does not answer{{ else }}No exporter answers{{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. Prometheus cannot scrape the exporter, so no stall is being reported. Next: Check the exporter's pod and its scrape target.
        runbook_url: "docs/runbooks/KubeStallExporterDown.md"
        summary: "Prometheus cannot scrape kube-stall-exporter."
      expr: |
        max by (cluster, job) (up{job="kube-stall-exporter"}) == 0
        or
        absent(up{job="kube-stall-exporter"}) unless on () present_over_time(up{job="kube-stall-exporter", cluster!=""}[1d])
        or
        max by (cluster, job, instance, node) (up{job="kube-stall-exporter-node"}) == 0
        unless on (cluster, node) kube_node_spec_unschedulable == 1
      for: "5m"
      keep_firing_for: "10m"
      labels:
        cause: "down"
        owner: "monitoring"
        severity: "warning"
        signal: "exporter"
    - alert: "KubeStallClusterSilent"
      annotations:
        description: |
          There is no sign of the exporter{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A cluster whose exporter reported lately has gone quiet. Next: Check that cluster's exporter, its Prometheus and the path that its samples take.
        runbook_url: "docs/runbooks/KubeStallClusterSilent.md"
        summary: "One cluster has stopped reporting its stalls."
      expr: |
        group by (cluster) (present_over_time(up{job="kube-stall-exporter", cluster!=""}[1d]))
        unless on (cluster) up{job="kube-stall-exporter"}
      for: "5m"
      keep_firing_for: "10m"
      labels:
        cause: "cluster_silent"
        owner: "monitoring"
        severity: "warning"
        signal: "exporter"
    - alert: "KubeStallExporterBlind"
      annotations:
        description: |
          Collector {{ $labels.collector }}{{ with $labels.instance }} of the agent at {{ . }}{{ end }} is blind{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A collector cannot read something that it needs. Next: See kubestall_resource_state for the resource. Grant it if it is forbidden; check the API server if it is stale.
        runbook_url: "docs/runbooks/KubeStallExporterBlind.md"
        summary: "The exporter cannot read some of its input."
      expr: |
        (
          max by (cluster, job, collector) (kubestall_collector_success{job="kube-stall-exporter"})
          or
          max by (cluster, job, collector) (last_over_time(kubestall_collector_success{job="kube-stall-exporter"}[10m]))
          and on (cluster, job) max by (cluster, job) (up{job="kube-stall-exporter"}) == 0
        ) == 0
        or
        max by (cluster, job, instance, collector) (kubestall_collector_success{job="kube-stall-exporter-node"}) == 0
      for: "5m"
      keep_firing_for: "10m"
      labels:
        cause: "blind"
        owner: "monitoring"
        severity: "warning"
        signal: "exporter"
    - alert: "KubeStallExporterOverCap"
      annotations:
        description: |
          {{ $value }} findings of signal {{ $labels.capped_signal }} are over the series cap{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. Some stalls have no series of their own, and so no alert. Next: List them all with explain, and raise --max-series if so many are expected.
        runbook_url: "docs/runbooks/KubeStallExporterOverCap.md"
        summary: "Some stalls have no series, and so no alert."
      expr: |
        max by (cluster, capped_signal) (
          label_replace((
            (kubestall_findings_over_cap{job="kube-stall-exporter"} or kubestall_findings_over_cap{job="kube-stall-exporter-node"}) > 0
            unless on (cluster, job, instance, signal)
            (kubestall_findings_over_cap{job="kube-stall-exporter"} or kubestall_findings_over_cap{job="kube-stall-exporter-node"}) <= on (cluster, job, instance, signal) (
              sum by (cluster, job, instance, signal) (kubestall_findings{job="kube-stall-exporter", signal="deletion", cause="children"})
              - on (cluster, job, instance) group_left () count by (cluster, job, instance) (kubestall_deletion_dwell_seconds{job="kube-stall-exporter", cause="children"})
              or
              sum by (cluster, job, instance, signal) (kubestall_findings{job="kube-stall-exporter", signal="machine_config_pool", cause=~"drain_blocked|updating"})
              - on (cluster, job, instance) group_left () count by (cluster, job, instance) (kubestall_stall_seconds{job="kube-stall-exporter", signal="machine_config_pool", cause=~"drain_blocked|updating"})
              or
              sum by (cluster, job, instance, signal) (kubestall_findings{job="kube-stall-exporter", signal="pvc_pending", cause=~"consumer_gated|no_consumer|other_claim"})
              - on (cluster, job, instance) group_left () count by (cluster, job, instance) (kubestall_pvc_pending_seconds{job="kube-stall-exporter", cause=~"consumer_gated|no_consumer|other_claim"})
            )
          ), "capped_signal", "$1", "signal", "(.+)")
        )
      for: "5m"
      keep_firing_for: "10m"
      labels:
        cause: "over_cap"
        owner: "monitoring"
        severity: "warning"
        signal: "exporter"
    - alert: "KubeStallUnreadableObjects"
      annotations:
        description: |
          {{ $value }} of the {{ $labels.resource }} cannot be read{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. Some objects are malformed, so their stalls would go unseen. Next: The exporter's log names each object and what is wrong with it.
        runbook_url: "docs/runbooks/KubeStallUnreadableObjects.md"
        summary: "The exporter skips some malformed objects."
      expr: |
        max by (cluster, resource) (kubestall_unreadable_objects{job="kube-stall-exporter"} or kubestall_unreadable_objects{job="kube-stall-exporter-node"}) > 0
      for: "1h"
      keep_firing_for: "10m"
      labels:
        cause: "unreadable_objects"
        owner: "monitoring"
        severity: "info"
        signal: "exporter"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-machine-config-pool
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-machineset
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-machineset"
    rules:
    - expr: |
        group by (cluster, job, instance) (
          kubestall_collector_success{job="kube-stall-exporter", collector="machineset"} == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
          or
          max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="machineset"}[5m] offset 2m) == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
        )
      labels:
        signal: "machineset"
      record: "kubestall:instance:stale"
    - expr: |
        max by (cluster, namespace, kind, name, cause) (
          kubestall_stall_seconds{job="kube-stall-exporter", signal="machineset", symptom!="true", cause=~"csr_pending|machine_failed|no_node|node_gone|node_not_ready|provisioning|unknown"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="machineset"}
          unless (kubestall_stall_seconds{job="kube-stall-exporter", signal="machineset", cause="unknown"} and on (cluster, job, instance) kubestall_collector_success{job="kube-stall-exporter", collector="machineset"} == 0)
        )
      labels:
        signal: "machineset"
      record: "kubestall:finding:seconds"
    - expr: |
        group by (cluster) (
          kubestall_collector_success{job="kube-stall-exporter", collector="machineset"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="machineset"}
          unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="machineset"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
        )
        or
        group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="machineset"}[1h])) * 0
      labels:
        signal: "machineset"
      record: "kubestall:signal:visible"
    - expr: |
        # A younger stall under the same name is another stall.
        time() - (max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="machineset", cause="machine_failed"}) > 0)
        > max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}[1h]) >= 0)
        and (max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="machineset", cause="machine_failed"}) or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="machineset"} == 0)
        or
        # It begins.
        max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="machineset", cause="machine_failed"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, kind, name) ((kubestall:stalled_since:timestamp{signal="machineset", delay="300s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}))
          and on (cluster) kubestall:signal:visible{signal="machineset"} == 1
          or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}[1h]) >= 0)
        )
        and on (cluster, namespace, kind, name) present_over_time(kubestall:finding:seconds{signal="machineset", cause="machine_failed"}[10m])
        or
        # It is over.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "300s"
        signal: "machineset"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        # A younger stall under the same name is another stall.
        time() - (max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="machineset"}) > 0)
        > max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}[1h]) >= 0)
        and (max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="machineset"}) or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="machineset"} == 0)
        or
        # It begins.
        max by (cluster, namespace, kind, name) (kubestall:finding:seconds{signal="machineset"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, kind, name) ((kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}))
          and on (cluster) kubestall:signal:visible{signal="machineset"} == 1
          or max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}[1h]) >= 0)
        )
        and on (cluster, namespace, kind, name) present_over_time(kubestall:finding:seconds{signal="machineset"}[10m])
        or
        # It is over.
        max by (cluster, namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "1800s"
        signal: "machineset"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, namespace, kind, name, cause) (
          (kubestall:finding:seconds{signal="machineset", cause="machine_failed"} > 0) >= 300
          and on (cluster, namespace, kind, name) time() - max by (cluster, namespace, kind, name) (kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}) >= 300
          or
          (kubestall:finding:seconds{signal="machineset", cause="machine_failed"} == 0)
          + on (cluster, namespace, kind, name) group_left () (time() - max by (cluster, namespace, kind, name) (kubestall:stalled_since:timestamp{signal="machineset", delay="300s"}) >= 300)
          or
          (kubestall:finding:seconds{signal="machineset", cause=~"csr_pending|no_node|node_gone|node_not_ready|provisioning|unknown"} > 0) >= 1800
          and on (cluster, namespace, kind, name) time() - max by (cluster, namespace, kind, name) (kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}) >= 1800
          or
          (kubestall:finding:seconds{signal="machineset", cause=~"csr_pending|no_node|node_gone|node_not_ready|provisioning|unknown"} == 0)
          + on (cluster, namespace, kind, name) group_left () (time() - max by (cluster, namespace, kind, name) (kubestall:stalled_since:timestamp{signal="machineset", delay="1800s"}) >= 1800)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="machineset"}
          and on (cluster) kubestall:signal:visible{signal="machineset"} == 0
          unless on (cluster, namespace, kind, name) kubestall:finding:seconds{signal="machineset"}
        )
      labels:
        signal: "machineset"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallMachineSetShort"
      annotations:
        description: |
          MachineSet {{ $labels.namespace }}/{{ $labels.name }} has been short of a machine for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "csr_pending" }} A machine has booted and waits for its certificate request to be approved. Next: Follow the node's certificate request, which has its own finding.
          {{- else if eq $labels.cause "machine_failed" }} A machine has failed. It is never retried, and it keeps its place in the set. Next: Fix what its error says, then delete the machine so that the set makes another.
          {{- else if eq $labels.cause "no_node" }} An instance exists but has not joined as a node. Next: Read the instance's console for bootstrap, DNS and API route errors.
          {{- else if eq $labels.cause "node_gone" }} A machine's Node has been deleted. Next: Delete the machine so that the set makes another.
          {{- else if eq $labels.cause "node_not_ready" }} A machine's Node is not Ready. Next: Check the kubelet and the instance.
          {{- else if eq $labels.cause "provisioning" }} The provider has not made an instance. Next: Search the machine controller's log for quota and credential errors.
          {{- else if eq $labels.cause "unknown" }} The set is short, and its machines do not show why. Next: Read the set's events and conditions.
          {{- end }}
          Evidence: kube-stall-exporter explain machineset/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallMachineSetShort.md"
        summary: "A machine set stays short of ready machines."
      expr: |
        max by (cluster, namespace, kind, name, cause) (
          kubestall:overdue:seconds{signal="machineset", cause=~"csr_pending|machine_failed|no_node|node_gone|node_not_ready|provisioning|unknown"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "machines"
        severity: "warning"
        signal: "machineset"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-mount-drift
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
        max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual) (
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
        max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0)
        and (max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (kubestall:finding:seconds{signal="mount_drift"}) or max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0) and on (cluster, node) kubestall:signal:visible{signal="mount_drift"} == 0)
        or
        # It begins.
        max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (kubestall:finding:seconds{signal="mount_drift"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) ((kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}))
          and on (cluster, node) kubestall:signal:visible{signal="mount_drift"} == 1
          or max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0)
        )
        and on (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) present_over_time(kubestall:finding:seconds{signal="mount_drift"}[10m])
        or
        # It is over.
        max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (last_over_time(kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "1800s"
        signal: "mount_drift"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual, cause) (
          (kubestall:finding:seconds{signal="mount_drift"} == 0)
          + on (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) group_left () (time() - max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) (kubestall:stalled_since:timestamp{signal="mount_drift", delay="1800s"}) >= 1800)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="mount_drift"}
          and on (cluster, node) kubestall:signal:visible{signal="mount_drift"} == 0
          unless on (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option) kubestall:finding:seconds{signal="mount_drift"}
        )
      labels:
        signal: "mount_drift"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallMountOptionDrift"
      annotations:
        description: |
          The volume of claim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }} declares {{ $labels.declared }}, but node {{ $labels.node }} shows {{ or $labels.actual "no such option" }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The kernel shows that a mount option of the volume is not in effect. Next: Confirm with findmnt on the node. To remount, stop every pod there that uses the volume, then start them again. Careful: Restart one workload at a time, and none on this finding alone. If a fresh mount drifts too, more restarts will not help.
        runbook_url: "docs/runbooks/KubeStallMountOptionDrift.md"
        summary: "A volume is mounted without an option that it declares."
      expr: |
        max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual, cause) (
          kubestall:overdue:seconds{signal="mount_drift", cause="option_drift"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "storage"
        severity: "warning"
        signal: "mount_drift"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-node-csr
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-node-csr"
    rules:
    - expr: |
        group by (cluster, job, instance) (
          kubestall_collector_success{job="kube-stall-exporter", collector="node_csr"} == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} == 1
          or
          max_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="node_csr"}[5m] offset 2m) == 0
          and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="stale"} offset 2m == 1
        )
      labels:
        signal: "node_csr"
      record: "kubestall:instance:stale"
    - expr: |
        max by (cluster, kind, name, cause) (
          kubestall_stall_seconds{job="kube-stall-exporter", signal="node_csr", symptom!="true", cause=~"approval_window_missed|client_unapproved|no_matching_machine|node_exists|not_issued|serving_unapproved"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="node_csr"}
        )
      labels:
        signal: "node_csr"
      record: "kubestall:finding:seconds"
    - expr: |
        group by (cluster) (
          kubestall_collector_success{job="kube-stall-exporter", collector="node_csr"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="node_csr"}
          unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="node_csr"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
        )
        or
        group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="node_csr"}[1h])) * 0
      labels:
        signal: "node_csr"
      record: "kubestall:signal:visible"
    - expr: |
        # A younger stall under the same name is another stall.
        time() - (max by (cluster, kind, name) (kubestall:finding:seconds{signal="node_csr"}) > 0)
        > max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}[1h]) >= 0)
        and (max by (cluster, kind, name) (kubestall:finding:seconds{signal="node_csr"}) or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="node_csr"} == 0)
        or
        # It begins.
        max by (cluster, kind, name) (kubestall:finding:seconds{signal="node_csr"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, kind, name) ((kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}))
          and on (cluster) kubestall:signal:visible{signal="node_csr"} == 1
          or max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}[1h]) >= 0)
        )
        and on (cluster, kind, name) present_over_time(kubestall:finding:seconds{signal="node_csr"}[10m])
        or
        # It is over.
        max by (cluster, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "900s"
        signal: "node_csr"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, kind, name, cause) (
          (kubestall:finding:seconds{signal="node_csr"} > 0) >= 900
          and on (cluster, kind, name) time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}) >= 900
          or
          (kubestall:finding:seconds{signal="node_csr"} == 0)
          + on (cluster, kind, name) group_left () (time() - max by (cluster, kind, name) (kubestall:stalled_since:timestamp{signal="node_csr", delay="900s"}) >= 900)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="node_csr"}
          and on (cluster) kubestall:signal:visible{signal="node_csr"} == 0
          unless on (cluster, kind, name) kubestall:finding:seconds{signal="node_csr"}
        )
      labels:
        signal: "node_csr"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallNodeCertificatePending"
      annotations:
        description: |
          Node {{ $labels.name }} has waited {{ $value | humanizeDuration }} for a certificate{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. The request is approved, but nothing has signed it. Next: Check the signing controller in kube-controller-manager.
          Evidence: kube-stall-exporter explain node/{{ reReplaceAll "[^a-zA-Z0-9._-]" "_" $labels.name }}
        runbook_url: "docs/runbooks/KubeStallNodeCertificatePending.md"
        summary: "A node waits for a certificate."
      expr: |
        max by (cluster, kind, name, cause) (
          kubestall:overdue:seconds{signal="node_csr", cause="not_issued"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "control-plane"
        severity: "warning"
        signal: "node_csr"
    - alert: "KubeStallNodeCertificatePending"
      annotations:
        description: |
          Node {{ $labels.name }} has waited {{ $value | humanizeDuration }} for a certificate{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "approval_window_missed" }} The host asked more than two hours after its Machine was made, which the approver refuses. Next: Verify the host and approve its request, or replace the machine. Careful: Approval admits a host to the cluster. Verify who is asking, and never approve in bulk.
          {{- else if eq $labels.cause "client_unapproved" }} A kubelet's client certificate request is not approved, so the node cannot join or renew. Next: Check the approver. A host that you provisioned yourself needs approval by hand. Careful: Approval admits a host to the cluster. Verify who is asking, and never approve in bulk.
          {{- else if eq $labels.cause "no_matching_machine" }} No Machine has the name of the host that asks to join. Next: Compare the host's name with the Machines' InternalDNS addresses. Careful: Approval admits a host to the cluster. Verify who is asking, and never approve in bulk.
          {{- else if eq $labels.cause "node_exists" }} A known node asks as if it were new, which the approver refuses. Next: Its certificate has probably expired in a shutdown or restore. Verify the host, then approve its request. Careful: Approval admits a host to the cluster. Verify who is asking, and never approve in bulk.
          {{- else if eq $labels.cause "serving_unapproved" }} A kubelet's serving certificate request is not approved, so logs, exec and metrics can fail. Next: Check the approver, or install one: Kubernetes approves no serving request by itself. Careful: Approval admits a host to the cluster. Verify who is asking, and never approve in bulk.
          {{- end }}
          Evidence: kube-stall-exporter explain node/{{ reReplaceAll "[^a-zA-Z0-9._-]" "_" $labels.name }}
        runbook_url: "docs/runbooks/KubeStallNodeCertificatePending.md"
        summary: "A node waits for a certificate."
      expr: |
        max by (cluster, kind, name, cause) (
          kubestall:overdue:seconds{signal="node_csr", cause=~"approval_window_missed|client_unapproved|no_matching_machine|node_exists|serving_unapproved"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "machines"
        severity: "warning"
        signal: "node_csr"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-pod-volume
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-pvc-pending
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
        max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause) (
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
        time() - (max by (cluster, namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}) > 0)
        > max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0)
        and (max by (cluster, namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}) or max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 0)
        or
        # It begins.
        max by (cluster, namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, persistentvolumeclaim) ((kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}))
          and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 1
          or max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0)
        )
        and on (cluster, namespace, persistentvolumeclaim) present_over_time(kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"}[10m])
        or
        # It is over.
        max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "900s"
        signal: "pvc_pending"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        # A younger stall under the same name is another stall.
        time() - (max by (cluster, namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending"}) > 0)
        > max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0)
        and (max by (cluster, namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending"}) or max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 0)
        or
        # It begins.
        max by (cluster, namespace, persistentvolumeclaim) (kubestall:finding:seconds{signal="pvc_pending"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, persistentvolumeclaim) ((kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}))
          and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 1
          or max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0)
        )
        and on (cluster, namespace, persistentvolumeclaim) present_over_time(kubestall:finding:seconds{signal="pvc_pending"}[10m])
        or
        # It is over.
        max by (cluster, namespace, persistentvolumeclaim) (last_over_time(kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "21600s"
        signal: "pvc_pending"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause) (
          (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"} > 0) >= 900
          and on (cluster, namespace, persistentvolumeclaim) time() - max by (cluster, namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}) >= 900
          or
          (kubestall:finding:seconds{signal="pvc_pending", cause=~"awaiting_provisioner|class_not_found|driver_not_on_node|named_volume_missing|named_volume_unusable|no_default_class|no_matching_volume|no_storage_capacity|pod_unschedulable|provisioning_failed|scheduler_bypassed|selected_node_gone|terminating|topology_conflict|topology_no_nodes|unknown|volume_nodes_full"} == 0)
          + on (cluster, namespace, persistentvolumeclaim) group_left () (time() - max by (cluster, namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="900s"}) >= 900)
          or
          (kubestall:finding:seconds{signal="pvc_pending", cause="populating"} > 0) >= 21600
          and on (cluster, namespace, persistentvolumeclaim) time() - max by (cluster, namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}) >= 21600
          or
          (kubestall:finding:seconds{signal="pvc_pending", cause="populating"} == 0)
          + on (cluster, namespace, persistentvolumeclaim) group_left () (time() - max by (cluster, namespace, persistentvolumeclaim) (kubestall:stalled_since:timestamp{signal="pvc_pending", delay="21600s"}) >= 21600)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="pvc_pending"}
          and on (cluster) kubestall:signal:visible{signal="pvc_pending"} == 0
          unless on (cluster, namespace, persistentvolumeclaim) kubestall:finding:seconds{signal="pvc_pending"}
        )
      labels:
        signal: "pvc_pending"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallClaimPending"
      annotations:
        description: |
          Claim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }}{{ with $labels.pod }} of pod {{ . }}{{ end }} has been Pending for {{ $value | humanizeDuration }}{{ with $labels.scheduling_reason }} (the scheduler says {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
          {{- if eq $labels.cause "pod_unschedulable" }} The pod cannot be placed for a reason that has nothing to do with storage. Next: Act on the scheduler's reason; the claim binds once the pod has a node.
          {{- else if eq $labels.cause "scheduler_bypassed" }} The pod sets nodeName, so the scheduler never picks a node for the claim. Next: Replace nodeName with a nodeSelector on kubernetes.io/hostname.
          {{- else if eq $labels.cause "topology_conflict" }} No node suits both the pod and the volume. Next: Loosen the pod's placement and delete the Pending pod, or let the class provision where the pod may run. Careful: Widening allowedTopologies resumes a rollout, which may next stop a replica whose volume is in the old zone.
          {{- else if eq $labels.cause "topology_no_nodes" }} There is no node where the volume could be. Next: Add a node there, or correct the label key or values in the class.
          {{- else if eq $labels.cause "volume_nodes_full" }} The nodes where the volume can be cannot take the pod, though others could. Next: Free, uncordon or add nodes where the volume can be.
          {{- end }}
          Evidence: kube-stall-exporter explain pvc/{{ $labels.persistentvolumeclaim }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallClaimPending.md"
        summary: "A PersistentVolumeClaim stays Pending."
      expr: |
        max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause) (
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
          Claim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }}{{ with $labels.pod }} of pod {{ . }}{{ end }} has been Pending for {{ $value | humanizeDuration }}{{ with $labels.scheduling_reason }} (the scheduler says {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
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
          Evidence: kube-stall-exporter explain pvc/{{ $labels.persistentvolumeclaim }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallClaimPending.md"
        summary: "A PersistentVolumeClaim stays Pending."
      expr: |
        max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause) (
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
          Claim {{ $labels.namespace }}/{{ $labels.persistentvolumeclaim }}{{ with $labels.pod }} of pod {{ . }}{{ end }} has been Pending for {{ $value | humanizeDuration }}{{ with $labels.scheduling_reason }} (the scheduler says {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A volume populator is to fill the volume before the claim binds. Next: Follow the populator's progress. If there is none, check that it is installed.
          Evidence: kube-stall-exporter explain pvc/{{ $labels.persistentvolumeclaim }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallClaimPendingInfo.md"
        summary: "A PersistentVolumeClaim stays Pending."
      expr: |
        max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause) (
          kubestall:overdue:seconds{signal="pvc_pending", cause="populating"}
        )
      keep_firing_for: "10m"
      labels:
        owner: "storage"
        severity: "info"
        signal: "pvc_pending"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-quorum-guard
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-static-pod-revision
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-storageclass-drift
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-vm-stop
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
  # Generated from the kube-stall-exporter mixin.
  groups:
  - name: "kube-stall-vm-stop"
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
        signal: "vm_stop"
      record: "kubestall:instance:stale"
    - expr: |
        max by (cluster, namespace, name, cluster_name, reason, vm_state) (
          kubestall_vm_stop_pending_seconds{job="kube-stall-exporter", symptom!="true"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="vm_stop"}
        )
      labels:
        cause: "vm_stop"
        signal: "vm_stop"
      record: "kubestall:finding:seconds"
    - expr: |
        group by (cluster) (
          kubestall_collector_success{job="kube-stall-exporter", collector="deletions"}
          unless on (cluster, job, instance) kubestall:instance:stale{signal="vm_stop"}
          unless on (cluster, job, instance) (kubestall_collector_success{job="kube-stall-exporter", collector="deletions"} == 0 and on (cluster, job, instance) kubestall_resource_state{job="kube-stall-exporter", state="syncing"} == 1)
        )
        or
        group by (cluster) (present_over_time(kubestall_collector_success{job="kube-stall-exporter", collector="deletions"}[1h])) * 0
      labels:
        signal: "vm_stop"
      record: "kubestall:signal:visible"
    - expr: |
        # A younger stall under the same name is another stall.
        time() - (max by (cluster, namespace, name) (kubestall:finding:seconds{signal="vm_stop"}) > 0)
        > max by (cluster, namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0)
        or
        # It goes on, or we cannot tell.
        max by (cluster, namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0)
        and (max by (cluster, namespace, name) (kubestall:finding:seconds{signal="vm_stop"}) or max by (cluster, namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="vm_stop"} == 0)
        or
        # It begins.
        max by (cluster, namespace, name) (kubestall:finding:seconds{signal="vm_stop"}) * 0 + time()
        or
        # It has let up, perhaps only for a moment. Time that we see it gone does not count.
        (
          max by (cluster, namespace, name) ((kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}))
          and on (cluster) kubestall:signal:visible{signal="vm_stop"} == 1
          or max by (cluster, namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0)
        )
        and on (cluster, namespace, name) present_over_time(kubestall:finding:seconds{signal="vm_stop"}[10m])
        or
        # It is over.
        max by (cluster, namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0) * 0 - 1
      labels:
        delay: "300s"
        signal: "vm_stop"
      record: "kubestall:stalled_since:timestamp"
    - expr: |
        max by (cluster, namespace, name, cluster_name, reason, vm_state, cause) (
          (kubestall:finding:seconds{signal="vm_stop"} > 0) >= 300
          and on (cluster, namespace, name) time() - max by (cluster, namespace, name) (kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}) >= 300
          or
          (kubestall:finding:seconds{signal="vm_stop"} == 0)
          + on (cluster, namespace, name) group_left () (time() - max by (cluster, namespace, name) (kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}) >= 300)
          or
          # While we cannot tell, the last answer stands.
          kubestall:overdue:seconds{signal="vm_stop"}
          and on (cluster) kubestall:signal:visible{signal="vm_stop"} == 0
          unless on (cluster, namespace, name) kubestall:finding:seconds{signal="vm_stop"}
        )
      labels:
        signal: "vm_stop"
      record: "kubestall:overdue:seconds"
    - alert: "KubeStallVMStopStuckCritical"
      annotations:
        description: |
          DCSMachine {{ $labels.namespace }}/{{ $labels.name }} has waited {{ $value | humanizeDuration }} for its VM to stop{{ with $labels.vm_state }} (the VM is {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A DCS VM has not stopped, so it cannot be deleted. Next: In the DCS portal, force off a VM that is stopping, resume one that is paused or hibernated, and wait for one that is migrating or starting. Careful: A forced stop is a power cut for the guest. cpaas.io/retain-vm leaves the VM, its disks and its IP and hostname slot for you to clean up by hand.
          Evidence: kube-stall-exporter explain dcsmachine/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallVMStopStuckCritical.md"
        summary: "A virtual machine does not stop, so it cannot be deleted."
      expr: |
        max by (cluster, namespace, name, cluster_name, reason, vm_state, cause) (
          kubestall:overdue:seconds{signal="vm_stop", cause="vm_stop"} >= 21600
        )
      keep_firing_for: "10m"
      labels:
        owner: "machines"
        severity: "critical"
        signal: "vm_stop"
    - alert: "KubeStallVMStopStuck"
      annotations:
        description: |
          DCSMachine {{ $labels.namespace }}/{{ $labels.name }} has waited {{ $value | humanizeDuration }} for its VM to stop{{ with $labels.vm_state }} (the VM is {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A DCS VM has not stopped, so it cannot be deleted. Next: In the DCS portal, force off a VM that is stopping, resume one that is paused or hibernated, and wait for one that is migrating or starting. Careful: A forced stop is a power cut for the guest. cpaas.io/retain-vm leaves the VM, its disks and its IP and hostname slot for you to clean up by hand.
          Evidence: kube-stall-exporter explain dcsmachine/{{ $labels.name }} -n {{ $labels.namespace }}
        runbook_url: "docs/runbooks/KubeStallVMStopStuck.md"
        summary: "A virtual machine does not stop, so it cannot be deleted."
      expr: |
        max by (cluster, namespace, name, cluster_name, reason, vm_state, cause) (
          kubestall:overdue:seconds{signal="vm_stop", cause="vm_stop"} < 21600
        )
      keep_firing_for: "10m"
      labels:
        owner: "machines"
        severity: "warning"
        signal: "vm_stop"
---
# Source: kube-stall-exporter/templates/prometheusrules.yaml
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-volume-attachment
  labels:
    app.kubernetes.io/component: rules
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
spec:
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

---
# Source: kube-stall-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-claims
  labels:
    app.kubernetes.io/component: dashboards
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
    grafana_dashboard: "1"
data:
  kube-stall-claims.json: |
    {"annotations":{"list":[]},"description":"Why does this pod not get its volume?","editable":false,"graphTooltip":1,"links":[{"asDropdown":false,"icon":"dashboard","includeVars":true,"keepTime":true,"tags":["kube-stall-exporter"],"targetBlank":false,"title":"Stalls","tooltip":"","type":"dashboards"}],"panels":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Blind means that an input is forbidden, stale or still loading, or that an exporter has stopped. The panels below may then be old or incomplete.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[{"options":{"0":{"text":"Blind"},"1":{"text":"Watching"}},"type":"value"}],"noValue":"No data","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"green","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":0,"y":0},"id":1,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"claims|volume_attachment\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"claims|volume_attachment\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"pod_volume|pvc_pending|volume_attachment\"}))","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Can the exporter see?","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"red","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":8,"y":0},"id":2,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"pod_volume|pvc_pending|volume_attachment\", severity=\"critical\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"claims|volume_attachment\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"claims|volume_attachment\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"pod_volume|pvc_pending|volume_attachment\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Critical alerts","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace. A cause with two owners counts twice.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"orange","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":16,"y":0},"id":3,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"pod_volume|pvc_pending|volume_attachment\", severity=\"warning\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"claims|volume_attachment\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"claims|volume_attachment\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"pod_volume|pvc_pending|volume_attachment\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Warnings","type":"stat"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":4},"id":4,"panels":[],"title":"Pending claims","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"cause is what the objects show, and scheduling_reason what the scheduler says. no_consumer and consumer_gated are normal waits. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallClaimPending.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":5},"id":5,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallClaimPending","tooltip":"","type":"link","url":"docs/runbooks/KubeStallClaimPending.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause, symptom) (kubestall_pvc_pending_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which claims are Pending, and why?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Exact totals for every namespace, even beyond the series cap.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":12},"id":6,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallClaimPending","tooltip":"","type":"link","url":"docs/runbooks/KubeStallClaimPending.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, cause) (kubestall_findings{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"pvc_pending\"})","legendFormat":"{{cluster}} {{cause}}","refId":"A"}],"title":"Pending claims by cause","type":"timeseries"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"One class that stands out points at its provisioner or its topology. Unused and gated claims are left out.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":12,"y":12},"id":7,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallClaimPending","tooltip":"","type":"link","url":"docs/runbooks/KubeStallClaimPending.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster, storageclass) (max by (cluster, namespace, persistentvolumeclaim, storageclass, pod, scheduling_reason, cause, symptom) (kubestall_pvc_pending_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\", cause!~\"no_consumer|consumer_gated\"}))","legendFormat":"{{cluster}} {{storageclass}}","refId":"A"}],"title":"Pending claims by StorageClass","type":"timeseries"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":20},"id":8,"panels":[],"title":"Pods held by a volume","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"With attach_failed and mount_failed the pod has a node and its claim is Bound. With any other cause it has no node yet. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallPodVolumeBlocked.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":21},"id":9,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallPodVolumeBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallPodVolumeBlocked.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, pod, persistentvolumeclaim, scheduling_reason, cause, symptom) (kubestall_pod_volume_blocked_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which pods wait for a claim that is not Pending?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Exact totals for every namespace, even beyond the series cap.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":28},"id":10,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallPodVolumeBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallPodVolumeBlocked.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, cause) (kubestall_findings{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"pod_volume\"})","legendFormat":"{{cluster}} {{cause}}","refId":"A"}],"title":"Held pods by cause","type":"timeseries"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":36},"id":11,"panels":[],"title":"Volume attachments","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"An attach or detach takes about a minute, and a forced detach six more. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallVolumeAttachmentStuck.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":37},"id":12,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallVolumeAttachmentStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallVolumeAttachmentStuck.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"volume_attachment\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which attachments are stuck?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"}],"refresh":"1m","schemaVersion":39,"tags":["kube-stall-exporter"],"templating":{"list":[{"label":"Data source","name":"datasource","query":"prometheus","type":"datasource"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Cluster","multi":true,"name":"cluster","query":"label_values(kubestall:signal:visible, cluster)","refresh":2,"sort":1,"type":"query"},{"allValue":".+","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Job","multi":true,"name":"job","query":"label_values(kubestall_collector_success{cluster=~\"$cluster\"}, job)","refresh":2,"sort":1,"type":"query"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Namespace","multi":true,"name":"namespace","query":"label_values(kubestall:finding:seconds{cluster=~\"$cluster\"}, namespace)","refresh":2,"sort":1,"type":"query"}]},"time":{"from":"now-6h","to":"now"},"title":"Stalls / Claims","uid":"kube-stall-claims"}
---
# Source: kube-stall-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-etcd
  labels:
    app.kubernetes.io/component: dashboards
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
    grafana_dashboard: "1"
data:
  kube-stall-etcd.json: |
    {"annotations":{"list":[]},"description":"Is etcd about to fill, and would a defragmentation help?","editable":false,"graphTooltip":1,"links":[{"asDropdown":false,"icon":"dashboard","includeVars":true,"keepTime":true,"tags":["kube-stall-exporter"],"targetBlank":false,"title":"Stalls","tooltip":"","type":"dashboards"}],"panels":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Blind means that an input is forbidden, stale or still loading, or that an exporter has stopped. The panels below may then be old or incomplete.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[{"options":{"0":{"text":"Blind"},"1":{"text":"Watching"}},"type":"value"}],"noValue":"No data","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"green","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":0,"y":0},"id":1,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=\"etcd\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"etcd\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=\"etcd\"}))","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Can the exporter see?","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"red","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":8,"y":0},"id":2,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=\"etcd\", severity=\"critical\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=\"etcd\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"etcd\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=\"etcd\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Critical alerts","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace. A cause with two owners counts twice.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"orange","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":16,"y":0},"id":3,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=\"etcd\", severity=\"warning\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=\"etcd\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"etcd\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=\"etcd\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Warnings","type":"stat"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":4},"id":4,"panels":[],"title":"etcd","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"It does for defrag_helps, and is part of the cure for writes_blocked. It frees nothing for mostly_live_data or compaction_stalled. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"percentunit"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":5},"id":5,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdWritesBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdWritesBlocked.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdNearQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdNearQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdRunningOut","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdRunningOut.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdOverHalfQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdOverHalfQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdFragmented","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdFragmented.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Share"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member, cause) (kubestall:finding:ratio{cluster=~\"$cluster\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Will a defragmentation help?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Share"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"The quota counts the whole file, free pages included. Writes stop at 100%.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"percentunit"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":12},"id":6,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdWritesBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdWritesBlocked.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdNearQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdNearQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdRunningOut","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdRunningOut.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdOverHalfQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdOverHalfQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdFragmented","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdFragmented.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:size_bytes{cluster=~\"$cluster\"}) / max by (cluster, member) (kubestall:etcd_member:quota_bytes{cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{member}}","refId":"A"}],"title":"Share of the quota","type":"timeseries"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"The share of the file that is free pages. Far below the quota it is harmless.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"percentunit"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":12,"y":12},"id":7,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdWritesBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdWritesBlocked.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdNearQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdNearQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdRunningOut","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdRunningOut.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdOverHalfQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdOverHalfQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdFragmented","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdFragmented.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"1 - max by (cluster, member) (kubestall:etcd_member:in_use_bytes{cluster=~\"$cluster\"}) / max by (cluster, member) (kubestall:etcd_member:size_bytes{cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{member}}","refId":"A"}],"title":"Fragmentation","type":"timeseries"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A defragmentation returns at least the gap between size and in use.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"bytes"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":20},"id":8,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdWritesBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdWritesBlocked.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdNearQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdNearQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdRunningOut","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdRunningOut.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdOverHalfQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdOverHalfQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdFragmented","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdFragmented.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:in_use_bytes{cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{member}} in use","refId":"A"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:quota_bytes{cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{member}} quota","refId":"B"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:size_bytes{cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{member}} size","refId":"C"}],"title":"Size, data in use and quota","type":"timeseries"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A sawtooth is healthy. A line that only rises means that nothing compacts.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":12,"y":20},"id":9,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdWritesBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdWritesBlocked.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdNearQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdNearQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdRunningOut","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdRunningOut.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdOverHalfQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdOverHalfQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdFragmented","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdFragmented.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:current_revision{cluster=~\"$cluster\"}) - max by (cluster, member) (kubestall:etcd_member:compact_revision{cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{member}}","refId":"A"}],"title":"Revisions not yet compacted","type":"timeseries"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"1 is yes. Defragment the leader last. OpenShift's metrics proxy hides the alarm, so a 0 there proves nothing. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":28},"id":10,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdWritesBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdWritesBlocked.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdNearQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdNearQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdRunningOut","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdRunningOut.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdOverHalfQuota","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdOverHalfQuota.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEtcdFragmented","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEtcdFragmented.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Leader"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:is_leader{cluster=~\"$cluster\"})","format":"table","instant":true,"range":false,"refId":"A"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, member) (kubestall:etcd_member:nospace{cluster=~\"$cluster\"})","format":"table","instant":true,"range":false,"refId":"B"}],"title":"Which member leads, and is the alarm raised?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value #A":"Leader","Value #B":"NOSPACE"}}}],"type":"table"}],"refresh":"1m","schemaVersion":39,"tags":["kube-stall-exporter"],"templating":{"list":[{"label":"Data source","name":"datasource","query":"prometheus","type":"datasource"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Cluster","multi":true,"name":"cluster","query":"label_values(kubestall:signal:visible, cluster)","refresh":2,"sort":1,"type":"query"},{"allValue":".+","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Job","multi":true,"name":"job","query":"label_values(kubestall_collector_success{cluster=~\"$cluster\"}, job)","refresh":2,"sort":1,"type":"query"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Namespace","multi":true,"name":"namespace","query":"label_values(kubestall:finding:seconds{cluster=~\"$cluster\"}, namespace)","refresh":2,"sort":1,"type":"query"}]},"time":{"from":"now-6h","to":"now"},"title":"Stalls / etcd","uid":"kube-stall-etcd"}
---
# Source: kube-stall-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-machines
  labels:
    app.kubernetes.io/component: dashboards
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
    grafana_dashboard: "1"
data:
  kube-stall-machines.json: |
    {"annotations":{"list":[]},"description":"Why does this machine not go, or not come?","editable":false,"graphTooltip":1,"links":[{"asDropdown":false,"icon":"dashboard","includeVars":true,"keepTime":true,"tags":["kube-stall-exporter"],"targetBlank":false,"title":"Stalls","tooltip":"","type":"dashboards"}],"panels":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Blind means that an input is forbidden, stale or still loading, or that an exporter has stopped. The panels below may then be old or incomplete.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[{"options":{"0":{"text":"Blind"},"1":{"text":"Watching"}},"type":"value"}],"noValue":"No data","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"green","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":0,"y":0},"id":1,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|deletions|machineset|node_csr\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|deletions|machineset|node_csr\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"authority|deletion|machineset|node_csr|vm_stop\"}))","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Can the exporter see?","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"red","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":8,"y":0},"id":2,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"authority|deletion|machineset|node_csr|vm_stop\", severity=\"critical\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|deletions|machineset|node_csr\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|deletions|machineset|node_csr\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"authority|deletion|machineset|node_csr|vm_stop\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Critical alerts","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace. A cause with two owners counts twice.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"orange","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":16,"y":0},"id":3,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"authority|deletion|machineset|node_csr|vm_stop\", severity=\"warning\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|deletions|machineset|node_csr\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|deletions|machineset|node_csr\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"authority|deletion|machineset|node_csr|vm_stop\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Warnings","type":"stat"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":4},"id":4,"panels":[],"title":"Deletions","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A healthy machine goes in minutes. blocker names the hook, finalizer or object that the step waits for. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallDeletionStuck.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":5},"id":5,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallDeletionStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallDeletionStuck.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, api, kind, name, cluster_name, node, blocker, cause, symptom) (kubestall_deletion_dwell_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"What is deleting, and which step holds it?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Exact totals for every namespace, even beyond the series cap.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":12},"id":6,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallDeletionStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallDeletionStuck.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, cause) (kubestall_findings{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"deletion\"})","legendFormat":"{{cluster}} {{cause}}","refId":"A"}],"title":"Deletions by step","type":"timeseries"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":20},"id":7,"panels":[],"title":"Machine authority","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"One row for each faulty pair, named by its Machine API side. Never delete either copy: that deletes the instance. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallAuthorityFault.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":21},"id":8,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallAuthorityFault","tooltip":"","type":"link","url":"docs/runbooks/KubeStallAuthorityFault.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Fault"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, kind, name, cause, symptom) (kubestall_authority_fault{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Is exactly one API in charge of each machine?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Fault"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Paused twins are healthy. A non-authoritative set can report a stale number after scaling, so trust Counted over Reported. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":28},"id":9,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallAuthorityFault","tooltip":"","type":"link","url":"docs/runbooks/KubeStallAuthorityFault.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Counted"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, api, machineset) (kubestall_nonauthoritative_machines{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, api, machineset) (kubestall_nonauthoritative_machineset_replicas{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\", field=\"desired\"})","format":"table","instant":true,"range":false,"refId":"B"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, api, machineset) (kubestall_nonauthoritative_machineset_replicas{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\", field=\"reported\"})","format":"table","instant":true,"range":false,"refId":"C"}],"title":"Non-authoritative copies","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value #A":"Counted","Value #B":"Desired","Value #C":"Reported"}}}],"type":"table"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":35},"id":10,"panels":[],"title":"Machine sets","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"The age is that of the machine at fault. A new one joins in about 10 minutes, or 30 on bare metal. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallMachineSetShort.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":36},"id":11,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallMachineSetShort","tooltip":"","type":"link","url":"docs/runbooks/KubeStallMachineSetShort.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\", signal=\"machineset\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which sets are short of machines?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":43},"id":12,"panels":[],"title":"Node certificate requests","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Approval normally takes seconds. It admits a host to the cluster, so verify each requester first. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallNodeCertificatePending.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":44},"id":13,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallNodeCertificatePending","tooltip":"","type":"link","url":"docs/runbooks/KubeStallNodeCertificatePending.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"node_csr\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which nodes wait for a certificate?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":51},"id":14,"panels":[],"title":"VMs that do not stop","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A stop takes about a minute. A VM that is paused or hibernated never stops by itself. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":52},"id":15,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallVMStopStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallVMStopStuck.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, namespace, name, cluster_name, reason, vm_state, symptom) (kubestall_vm_stop_pending_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which VMs have not stopped?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"}],"refresh":"1m","schemaVersion":39,"tags":["kube-stall-exporter"],"templating":{"list":[{"label":"Data source","name":"datasource","query":"prometheus","type":"datasource"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Cluster","multi":true,"name":"cluster","query":"label_values(kubestall:signal:visible, cluster)","refresh":2,"sort":1,"type":"query"},{"allValue":".+","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Job","multi":true,"name":"job","query":"label_values(kubestall_collector_success{cluster=~\"$cluster\"}, job)","refresh":2,"sort":1,"type":"query"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Namespace","multi":true,"name":"namespace","query":"label_values(kubestall:finding:seconds{cluster=~\"$cluster\"}, namespace)","refresh":2,"sort":1,"type":"query"}]},"time":{"from":"now-6h","to":"now"},"title":"Stalls / Machines","uid":"kube-stall-machines"}
---
# Source: kube-stall-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-mounts
  labels:
    app.kubernetes.io/component: dashboards
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
    grafana_dashboard: "1"
data:
  kube-stall-mounts.json: |
    {"annotations":{"list":[]},"description":"Are volumes mounted the way they say?","editable":false,"graphTooltip":1,"links":[{"asDropdown":false,"icon":"dashboard","includeVars":true,"keepTime":true,"tags":["kube-stall-exporter"],"targetBlank":false,"title":"Stalls","tooltip":"","type":"dashboards"}],"panels":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Blind means that an input is forbidden, stale or still loading, or that an exporter has stopped. The panels below may then be old or incomplete.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[{"options":{"0":{"text":"Blind"},"1":{"text":"Watching"}},"type":"value"}],"noValue":"No data","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"green","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":0,"y":0},"id":1,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"mount_drift|storageclass_drift\"})\nor\nup{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"})","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Can the exporter see?","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"red","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":8,"y":0},"id":2,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"mount_drift|storageclass_drift\", severity=\"critical\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"mount_drift|storageclass_drift\"})\nor\nup{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"}) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Critical alerts","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace. A cause with two owners counts twice.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"orange","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":16,"y":0},"id":3,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"mount_drift|storageclass_drift\", severity=\"warning\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"mount_drift|storageclass_drift\"})\nor\nup{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"}) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Warnings","type":"stat"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":4},"id":4,"panels":[],"title":"Mount-option drift","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A node without an agent is not checked, so it never shows drift. Compare this with the number of Linux nodes.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"No agents","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"blue","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":24,"x":0,"y":5},"id":5,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"sum by (cluster) (max by (cluster, instance) (kubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=\"mounts\"}))","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Agents that can see","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Compared by meaning, so nfsvers=4.2 and vers=4.2 agree. Confirm with findmnt on the node before you restart anything. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":9},"id":6,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallMountOptionDrift","tooltip":"","type":"link","url":"docs/runbooks/KubeStallMountOptionDrift.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Drift"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, node, namespace, persistentvolumeclaim, persistentvolume, option, fstype, declared, actual, symptom) (kubestall_mount_option_drift{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which declared options are not in effect?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Drift"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Only drifted is a fault. negotiated was the choice of the kernel or server, and unverifiable cannot be told from the mount table.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":16},"id":7,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallMountOptionDrift","tooltip":"","type":"link","url":"docs/runbooks/KubeStallMountOptionDrift.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"sum by (cluster, verdict) (max by (cluster, node, verdict) (kubestall_mount_options{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"}))","legendFormat":"{{cluster}} {{verdict}}","refId":"A"}],"title":"Declared options by verdict","type":"timeseries"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":24},"id":8,"panels":[],"title":"StorageClass drift","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A volume copies the options of its class once. A hand-made volume may differ on purpose. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":25},"id":9,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallStorageClassDrift","tooltip":"","type":"link","url":"docs/runbooks/KubeStallStorageClassDrift.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Volumes"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, storageclass, symptom) (kubestall_storageclass_drifted_volumes{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which classes changed after their volumes were made?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Volumes"}}}],"type":"table"}],"refresh":"1m","schemaVersion":39,"tags":["kube-stall-exporter"],"templating":{"list":[{"label":"Data source","name":"datasource","query":"prometheus","type":"datasource"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Cluster","multi":true,"name":"cluster","query":"label_values(kubestall:signal:visible, cluster)","refresh":2,"sort":1,"type":"query"},{"allValue":".+","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Job","multi":true,"name":"job","query":"label_values(kubestall_collector_success{cluster=~\"$cluster\"}, job)","refresh":2,"sort":1,"type":"query"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Namespace","multi":true,"name":"namespace","query":"label_values(kubestall:finding:seconds{cluster=~\"$cluster\"}, namespace)","refresh":2,"sort":1,"type":"query"}]},"time":{"from":"now-6h","to":"now"},"title":"Stalls / Mounts","uid":"kube-stall-mounts"}
---
# Source: kube-stall-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-overview
  labels:
    app.kubernetes.io/component: dashboards
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
    grafana_dashboard: "1"
data:
  kube-stall-overview.json: |
    {"annotations":{"list":[]},"description":"What is stalled now, for how long, why, and whose is it?","editable":false,"graphTooltip":1,"links":[{"asDropdown":false,"icon":"dashboard","includeVars":true,"keepTime":true,"tags":["kube-stall-exporter"],"targetBlank":false,"title":"Stalls","tooltip":"","type":"dashboards"}],"panels":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Blind means that an input is forbidden, stale or still loading, or that an exporter has stopped. The panels below may then be old or incomplete.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[{"options":{"0":{"text":"Blind"},"1":{"text":"Watching"}},"type":"value"}],"noValue":"No data","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"green","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":0,"y":0},"id":1,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|claims|deletions|drains|encryption|etcd|machine_config_pool|machineset|mounts|node_csr|quorum_guard|static_pod_revision|volume_attachment\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|claims|deletions|drains|encryption|etcd|machine_config_pool|machineset|mounts|node_csr|quorum_guard|static_pod_revision|volume_attachment\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"authority|deletion|drain|encryption|etcd|exporter|machine_config_pool|machineset|mount_drift|node_csr|pod_volume|pvc_pending|quorum_guard|static_pod_revision|storageclass_drift|vm_stop|volume_attachment\"})\nor\nup{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"})","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Can the exporter see?","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"red","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":8,"y":0},"id":2,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"authority|deletion|drain|encryption|etcd|exporter|machine_config_pool|machineset|mount_drift|node_csr|pod_volume|pvc_pending|quorum_guard|static_pod_revision|storageclass_drift|vm_stop|volume_attachment\", severity=\"critical\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|claims|deletions|drains|encryption|etcd|machine_config_pool|machineset|mounts|node_csr|quorum_guard|static_pod_revision|volume_attachment\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|claims|deletions|drains|encryption|etcd|machine_config_pool|machineset|mounts|node_csr|quorum_guard|static_pod_revision|volume_attachment\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"authority|deletion|drain|encryption|etcd|exporter|machine_config_pool|machineset|mount_drift|node_csr|pod_volume|pvc_pending|quorum_guard|static_pod_revision|storageclass_drift|vm_stop|volume_attachment\"})\nor\nup{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"}) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Critical alerts","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace. A cause with two owners counts twice.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"orange","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":16,"y":0},"id":3,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"authority|deletion|drain|encryption|etcd|exporter|machine_config_pool|machineset|mount_drift|node_csr|pod_volume|pvc_pending|quorum_guard|static_pod_revision|storageclass_drift|vm_stop|volume_attachment\", severity=\"warning\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|claims|deletions|drains|encryption|etcd|machine_config_pool|machineset|mounts|node_csr|quorum_guard|static_pod_revision|volume_attachment\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"authority|claims|deletions|drains|encryption|etcd|machine_config_pool|machineset|mounts|node_csr|quorum_guard|static_pod_revision|volume_attachment\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"authority|deletion|drain|encryption|etcd|exporter|machine_config_pool|machineset|mount_drift|node_csr|pod_volume|pvc_pending|quorum_guard|static_pod_revision|storageclass_drift|vm_stop|volume_attachment\"})\nor\nup{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"}) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Warnings","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Stalls past their delay, once for each owner. While the exporter is blind, the last known ones stay. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"detail"},"properties":[{"id":"links","value":[{"title":"Open the detail","url":"/d/${__value.raw}?${__url_time_range}&${__all_variables}"}]}]},{"matcher":{"id":"byName","options":"alertname"},"properties":[{"id":"links","value":[{"title":"Open the runbook","url":"docs/runbooks/${__value.raw}.md"}]}]}]},"gridPos":{"h":10,"w":24,"x":0,"y":4},"id":4,"links":[],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Stalled for"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"label_replace(label_replace(label_replace(label_replace(label_replace(label_replace(max by (cluster, signal, cause, api, kind, name, namespace, node, option, persistentvolume, persistentvolumeclaim, pod, poddisruptionbudget, storageclass, alertname, owner, severity) (ALERTS{cluster=~\"$cluster\", namespace=~\"$namespace\", alertname=~\"KubeStall.+\", alertstate=\"firing\"})\n* on (cluster, signal, cause, api, kind, name, namespace, node, option, persistentvolume, persistentvolumeclaim, pod, poddisruptionbudget, storageclass) group_left ()\nmax by (cluster, signal, cause, api, kind, name, namespace, node, option, persistentvolume, persistentvolumeclaim, pod, poddisruptionbudget, storageclass) (kubestall:overdue:seconds{cluster=~\"$cluster\", namespace=~\"$namespace\"}), \"detail\", \"kube-stall-claims\", \"signal\", \"pod_volume|pvc_pending|volume_attachment\"), \"detail\", \"kube-stall-etcd\", \"signal\", \"etcd\"), \"detail\", \"kube-stall-machines\", \"signal\", \"authority|deletion|machineset|node_csr|vm_stop\"), \"detail\", \"kube-stall-mounts\", \"signal\", \"mount_drift|storageclass_drift\"), \"detail\", \"kube-stall-overview\", \"signal\", \"exporter\"), \"detail\", \"kube-stall-upgrades\", \"signal\", \"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\")","format":"table","instant":true,"range":false,"refId":"A"}],"title":"What is stalled, why, and whose is it?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Stalled for"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Alerts that are about no Kubernetes object. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[{"matcher":{"id":"byName","options":"detail"},"properties":[{"id":"links","value":[{"title":"Open the detail","url":"/d/${__value.raw}?${__url_time_range}&${__all_variables}"}]}]},{"matcher":{"id":"byName","options":"alertname"},"properties":[{"id":"links","value":[{"title":"Open the runbook","url":"docs/runbooks/${__value.raw}.md"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":14},"id":5,"links":[],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Firing"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"label_replace(label_replace(label_replace(label_replace(label_replace(label_replace(max by (cluster, alertname, signal, cause, owner, severity, member, collector) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"etcd|exporter\"}), \"detail\", \"kube-stall-claims\", \"signal\", \"pod_volume|pvc_pending|volume_attachment\"), \"detail\", \"kube-stall-etcd\", \"signal\", \"etcd\"), \"detail\", \"kube-stall-machines\", \"signal\", \"authority|deletion|machineset|node_csr|vm_stop\"), \"detail\", \"kube-stall-mounts\", \"signal\", \"mount_drift|storageclass_drift\"), \"detail\", \"kube-stall-overview\", \"signal\", \"exporter\"), \"detail\", \"kube-stall-upgrades\", \"signal\", \"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\")","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Is anything wrong with etcd or the exporter?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Firing"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Stalls within their delay. Normal waits and symptoms are on the detail dashboards. An age of 0 means that nothing dates the stall. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"detail"},"properties":[{"id":"links","value":[{"title":"Open the detail","url":"/d/${__value.raw}?${__url_time_range}&${__all_variables}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":21},"id":6,"links":[],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"label_replace(label_replace(label_replace(label_replace(label_replace(label_replace(max by (cluster, signal, cause, api, kind, name, namespace, node, option, persistentvolume, persistentvolumeclaim, pod, poddisruptionbudget, storageclass) (kubestall:finding:seconds{cluster=~\"$cluster\", namespace=~\"$namespace\"})\nunless\nmax by (cluster, signal, cause, api, kind, name, namespace, node, option, persistentvolume, persistentvolumeclaim, pod, poddisruptionbudget, storageclass) (kubestall:overdue:seconds{cluster=~\"$cluster\", namespace=~\"$namespace\"}), \"detail\", \"kube-stall-claims\", \"signal\", \"pod_volume|pvc_pending|volume_attachment\"), \"detail\", \"kube-stall-etcd\", \"signal\", \"etcd\"), \"detail\", \"kube-stall-machines\", \"signal\", \"authority|deletion|machineset|node_csr|vm_stop\"), \"detail\", \"kube-stall-mounts\", \"signal\", \"mount_drift|storageclass_drift\"), \"detail\", \"kube-stall-overview\", \"signal\", \"exporter\"), \"detail\", \"kube-stall-upgrades\", \"signal\", \"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\")","format":"table","instant":true,"range":false,"refId":"A"}],"title":"What will alert if it goes on?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Exact totals for every namespace, with normal waits and symptoms.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":28},"id":7,"links":[],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"sum by (cluster, signal) (max by (cluster, signal, cause) (kubestall_findings{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\"})\nor\nsum by (cluster, signal, cause) (kubestall_findings{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"}))","legendFormat":"{{cluster}} {{signal}}","refId":"A"}],"title":"Findings by signal","type":"timeseries"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Who was told, and when.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":12,"y":28},"id":8,"links":[],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster, owner) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\"})","legendFormat":"{{cluster}} {{owner}}","refId":"A"}],"title":"Firing alerts by owner","type":"timeseries"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":36},"id":9,"panels":[],"title":"The exporter itself","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A forbidden resource turns some causes into unknown. While one is stale, alerts keep their last state. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[]},"gridPos":{"h":7,"w":24,"x":0,"y":37},"id":10,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallExporterDown","tooltip":"","type":"link","url":"docs/runbooks/KubeStallExporterDown.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallClusterSilent","tooltip":"","type":"link","url":"docs/runbooks/KubeStallClusterSilent.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallExporterBlind","tooltip":"","type":"link","url":"docs/runbooks/KubeStallExporterBlind.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallExporterOverCap","tooltip":"","type":"link","url":"docs/runbooks/KubeStallExporterOverCap.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallUnreadableObjects","tooltip":"","type":"link","url":"docs/runbooks/KubeStallUnreadableObjects.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Instances"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster, resource, state) ((kubestall_resource_state{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", state=~\"forbidden|stale|syncing\"} or kubestall_resource_state{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", state=~\"forbidden|stale|syncing\"}) == 1)","format":"table","instant":true,"range":false,"refId":"A"}],"title":"What can the exporter not read?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Instances"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Findings beyond --max-series are counted, but not listed or alerted on. explain shows them all.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":44},"id":11,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallExporterDown","tooltip":"","type":"link","url":"docs/runbooks/KubeStallExporterDown.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallClusterSilent","tooltip":"","type":"link","url":"docs/runbooks/KubeStallClusterSilent.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallExporterBlind","tooltip":"","type":"link","url":"docs/runbooks/KubeStallExporterBlind.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallExporterOverCap","tooltip":"","type":"link","url":"docs/runbooks/KubeStallExporterOverCap.md"},{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallUnreadableObjects","tooltip":"","type":"link","url":"docs/runbooks/KubeStallUnreadableObjects.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, signal) (kubestall_findings_over_cap{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\"} or kubestall_findings_over_cap{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\"})","legendFormat":"{{cluster}} {{signal}}","refId":"A"}],"title":"Findings without a series","type":"timeseries"}],"refresh":"1m","schemaVersion":39,"tags":["kube-stall-exporter"],"templating":{"list":[{"label":"Data source","name":"datasource","query":"prometheus","type":"datasource"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Cluster","multi":true,"name":"cluster","query":"label_values(kubestall:signal:visible, cluster)","refresh":2,"sort":1,"type":"query"},{"allValue":".+","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Job","multi":true,"name":"job","query":"label_values(kubestall_collector_success{cluster=~\"$cluster\"}, job)","refresh":2,"sort":1,"type":"query"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Namespace","multi":true,"name":"namespace","query":"label_values(kubestall:finding:seconds{cluster=~\"$cluster\"}, namespace)","refresh":2,"sort":1,"type":"query"}]},"time":{"from":"now-6h","to":"now"},"title":"Stalls / Overview","uid":"kube-stall-overview"}
---
# Source: kube-stall-exporter/templates/dashboards.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: "kube-stall"
  name: kube-stall-exporter-upgrades
  labels:
    app.kubernetes.io/component: dashboards
    app.kubernetes.io/instance: kube-stall-exporter
    app.kubernetes.io/name: kube-stall-exporter
    grafana_dashboard: "1"
data:
  kube-stall-upgrades.json: |
    {"annotations":{"list":[]},"description":"What holds this drain or upgrade?","editable":false,"graphTooltip":1,"links":[{"asDropdown":false,"icon":"dashboard","includeVars":true,"keepTime":true,"tags":["kube-stall-exporter"],"targetBlank":false,"title":"Stalls","tooltip":"","type":"dashboards"}],"panels":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Blind means that an input is forbidden, stale or still loading, or that an exporter has stopped. The panels below may then be old or incomplete.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[{"options":{"0":{"text":"Blind"},"1":{"text":"Watching"}},"type":"value"}],"noValue":"No data","thresholds":{"mode":"absolute","steps":[{"color":"red","value":null},{"color":"green","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":0,"y":0},"id":1,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"drains|encryption|machine_config_pool|quorum_guard|static_pod_revision\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"drains|encryption|machine_config_pool|quorum_guard|static_pod_revision\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\"}))","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Can the exporter see?","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"red","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":8,"y":0},"id":2,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\", severity=\"critical\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"drains|encryption|machine_config_pool|quorum_guard|static_pod_revision\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"drains|encryption|machine_config_pool|quorum_guard|static_pod_revision\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Critical alerts","type":"stat"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Firing now, in every namespace. A cause with two owners counts twice.","fieldConfig":{"defaults":{"color":{"mode":"thresholds"},"mappings":[],"noValue":"Unknown","thresholds":{"mode":"absolute","steps":[{"color":"purple","value":null},{"color":"green","value":0},{"color":"orange","value":1}]},"unit":"short"},"overrides":[]},"gridPos":{"h":4,"w":8,"x":16,"y":0},"id":3,"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"count by (cluster) (ALERTS{cluster=~\"$cluster\", alertname=~\"KubeStall.+\", alertstate=\"firing\", signal=~\"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\", severity=\"warning\"})\nor\n(min by (cluster) (max by (cluster, collector) (kubestall_collector_success{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"drains|encryption|machine_config_pool|quorum_guard|static_pod_revision\"})\nor\nkubestall_collector_success{job=\"kube-stall-exporter-node\", job=~\"$job\", cluster=~\"$cluster\", collector=~\"drains|encryption|machine_config_pool|quorum_guard|static_pod_revision\"}\nor\nmax by (cluster, signal, node, member) (kubestall:signal:visible{cluster=~\"$cluster\", signal=~\"drain|encryption|machine_config_pool|quorum_guard|static_pod_revision\"})) == 1) * 0","instant":true,"legendFormat":"{{cluster}}","range":false,"refId":"A"}],"title":"Warnings","type":"stat"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":4},"id":4,"panels":[],"title":"Blocked drains","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Cordoned nodes, and nodes whose Machine is deleting. A healthy drain shows unhealthy_pods while a replacement starts. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"short"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallDrainBlocked.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":5},"id":5,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallDrainBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallDrainBlocked.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Pods"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, node, namespace, poddisruptionbudget, cause, symptom) (kubestall_drain_blocked_pods{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", namespace=~\"$namespace\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which budgets refuse an eviction?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Pods"}}}],"type":"table"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"Exact totals for every namespace, even beyond the series cap.","fieldConfig":{"defaults":{"min":0,"noValue":"Nothing. This is good news only while the top left panel says Watching.","unit":"short"},"overrides":[]},"gridPos":{"h":8,"w":12,"x":0,"y":12},"id":6,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallDrainBlocked","tooltip":"","type":"link","url":"docs/runbooks/KubeStallDrainBlocked.md"}],"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, cause) (kubestall_findings{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"drain\"})","legendFormat":"{{cluster}} {{cause}}","refId":"A"}],"title":"Blocked drains by cause","type":"timeseries"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":20},"id":7,"panels":[],"title":"etcd encryption","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"It takes 20 minutes or more. Take no backup while anything is listed here. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallEncryptionStuck.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":21},"id":8,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallEncryptionStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallEncryptionStuck.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"encryption\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Is encryption still under way?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":28},"id":9,"panels":[],"title":"MachineConfigPools","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"updating is normal, at about 10 minutes a node. For drain_blocked, see the blocked drains. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallMachineConfigPoolStuck.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":29},"id":10,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallMachineConfigPoolStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallMachineConfigPoolStuck.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"machine_config_pool\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which pools are unfinished?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":36},"id":11,"panels":[],"title":"etcd quorum guard","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"It is switched off for a restore, and easily forgotten. Nothing dates the change, so the age reads 0. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallQuorumGuardOff.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":37},"id":12,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallQuorumGuardOff","tooltip":"","type":"link","url":"docs/runbooks/KubeStallQuorumGuardOff.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"quorum_guard\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Is the quorum guard switched off?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"},{"collapsed":false,"gridPos":{"h":1,"w":24,"x":0,"y":44},"id":13,"panels":[],"title":"Control plane revisions","type":"row"},{"datasource":{"type":"prometheus","uid":"${datasource}"},"description":"A revision goes to one node at a time, and takes about 15 minutes. An empty table is good news only while the top left panel says Watching.","fieldConfig":{"defaults":{"noValue":"-","unit":"s"},"overrides":[{"matcher":{"id":"byName","options":"cause"},"properties":[{"id":"links","value":[{"title":"Remedy","url":"docs/runbooks/KubeStallRevisionRolloutStuck.md#${__value.raw}"}]}]}]},"gridPos":{"h":7,"w":24,"x":0,"y":45},"id":14,"links":[{"asDropdown":false,"icon":"doc","includeVars":false,"keepTime":false,"tags":[],"targetBlank":true,"title":"Runbook: KubeStallRevisionRolloutStuck","tooltip":"","type":"link","url":"docs/runbooks/KubeStallRevisionRolloutStuck.md"}],"options":{"frameIndex":0,"showHeader":true,"sortBy":[{"desc":true,"displayName":"Age"}]},"targets":[{"datasource":{"type":"prometheus","uid":"${datasource}"},"expr":"max by (cluster, kind, name, cause, symptom) (kubestall_stall_seconds{job=\"kube-stall-exporter\", job=~\"$job\", cluster=~\"$cluster\", signal=\"static_pod_revision\"})","format":"table","instant":true,"range":false,"refId":"A"}],"title":"Which control plane components are rolling out?","transformations":[{"id":"merge","options":{}},{"id":"organize","options":{"excludeByName":{"Time":true},"renameByName":{"Value":"Age"}}}],"type":"table"}],"refresh":"1m","schemaVersion":39,"tags":["kube-stall-exporter"],"templating":{"list":[{"label":"Data source","name":"datasource","query":"prometheus","type":"datasource"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Cluster","multi":true,"name":"cluster","query":"label_values(kubestall:signal:visible, cluster)","refresh":2,"sort":1,"type":"query"},{"allValue":".+","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Job","multi":true,"name":"job","query":"label_values(kubestall_collector_success{cluster=~\"$cluster\"}, job)","refresh":2,"sort":1,"type":"query"},{"allValue":".*","current":{"text":"All","value":"$__all"},"datasource":{"type":"prometheus","uid":"${datasource}"},"includeAll":true,"label":"Namespace","multi":true,"name":"namespace","query":"label_values(kubestall:finding:seconds{cluster=~\"$cluster\"}, namespace)","refresh":2,"sort":1,"type":"query"}]},"time":{"from":"now-6h","to":"now"},"title":"Stalls / Upgrades","uid":"kube-stall-upgrades"}
