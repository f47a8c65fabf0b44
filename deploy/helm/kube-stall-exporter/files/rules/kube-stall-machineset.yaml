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
