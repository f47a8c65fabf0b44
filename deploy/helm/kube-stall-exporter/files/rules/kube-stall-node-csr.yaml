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
