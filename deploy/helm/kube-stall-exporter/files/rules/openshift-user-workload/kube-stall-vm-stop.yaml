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
      max by (cluster, exported_namespace, name, cluster_name, reason, vm_state) (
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
      time() - (max by (cluster, exported_namespace, name) (kubestall:finding:seconds{signal="vm_stop"}) > 0)
      > max by (cluster, exported_namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0)
      or
      # It goes on, or we cannot tell.
      max by (cluster, exported_namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0)
      and (max by (cluster, exported_namespace, name) (kubestall:finding:seconds{signal="vm_stop"}) or max by (cluster, exported_namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="vm_stop"} == 0)
      or
      # It begins.
      max by (cluster, exported_namespace, name) (kubestall:finding:seconds{signal="vm_stop"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, exported_namespace, name) ((kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}))
        and on (cluster) kubestall:signal:visible{signal="vm_stop"} == 1
        or max by (cluster, exported_namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0)
      )
      and on (cluster, exported_namespace, name) present_over_time(kubestall:finding:seconds{signal="vm_stop"}[10m])
      or
      # It is over.
      max by (cluster, exported_namespace, name) (last_over_time(kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "300s"
      signal: "vm_stop"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, exported_namespace, name, cluster_name, reason, vm_state, cause) (
        (kubestall:finding:seconds{signal="vm_stop"} > 0) >= 300
        and on (cluster, exported_namespace, name) time() - max by (cluster, exported_namespace, name) (kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}) >= 300
        or
        (kubestall:finding:seconds{signal="vm_stop"} == 0)
        + on (cluster, exported_namespace, name) group_left () (time() - max by (cluster, exported_namespace, name) (kubestall:stalled_since:timestamp{signal="vm_stop", delay="300s"}) >= 300)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="vm_stop"}
        and on (cluster) kubestall:signal:visible{signal="vm_stop"} == 0
        unless on (cluster, exported_namespace, name) kubestall:finding:seconds{signal="vm_stop"}
      )
    labels:
      signal: "vm_stop"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallVMStopStuckCritical"
    annotations:
      description: |
        DCSMachine {{ $labels.exported_namespace }}/{{ $labels.name }} has waited {{ $value | humanizeDuration }} for its VM to stop{{ with $labels.vm_state }} (the VM is {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A DCS VM has not stopped, so it cannot be deleted. Next: In the DCS portal, force off a VM that is stopping, resume one that is paused or hibernated, and wait for one that is migrating or starting. Careful: A forced stop is a power cut for the guest. cpaas.io/retain-vm leaves the VM, its disks and its IP and hostname slot for you to clean up by hand.
        Evidence: kube-stall-exporter explain dcsmachine/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallVMStopStuckCritical.md"
      summary: "A virtual machine does not stop, so it cannot be deleted."
    expr: |
      max by (cluster, exported_namespace, name, cluster_name, reason, vm_state, cause) (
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
        DCSMachine {{ $labels.exported_namespace }}/{{ $labels.name }} has waited {{ $value | humanizeDuration }} for its VM to stop{{ with $labels.vm_state }} (the VM is {{ . }}){{ end }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. A DCS VM has not stopped, so it cannot be deleted. Next: In the DCS portal, force off a VM that is stopping, resume one that is paused or hibernated, and wait for one that is migrating or starting. Careful: A forced stop is a power cut for the guest. cpaas.io/retain-vm leaves the VM, its disks and its IP and hostname slot for you to clean up by hand.
        Evidence: kube-stall-exporter explain dcsmachine/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallVMStopStuck.md"
      summary: "A virtual machine does not stop, so it cannot be deleted."
    expr: |
      max by (cluster, exported_namespace, name, cluster_name, reason, vm_state, cause) (
        kubestall:overdue:seconds{signal="vm_stop", cause="vm_stop"} < 21600
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "warning"
      signal: "vm_stop"
