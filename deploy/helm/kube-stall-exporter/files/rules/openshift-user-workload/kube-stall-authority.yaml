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
      max by (cluster, exported_namespace, kind, name, cause) (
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
      max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0)
      and (max by (cluster, exported_namespace, kind, name) (kubestall:finding:seconds{signal="authority", cause="both_active"}) or max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="authority"} == 0)
      or
      # It begins.
      max by (cluster, exported_namespace, kind, name) (kubestall:finding:seconds{signal="authority", cause="both_active"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, exported_namespace, kind, name) ((kubestall:stalled_since:timestamp{signal="authority", delay="300s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}))
        and on (cluster) kubestall:signal:visible{signal="authority"} == 1
        or max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0)
      )
      and on (cluster, exported_namespace, kind, name) present_over_time(kubestall:finding:seconds{signal="authority", cause="both_active"}[10m])
      or
      # It is over.
      max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="300s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "300s"
      signal: "authority"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      # It goes on, or we cannot tell.
      max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0)
      and (max by (cluster, exported_namespace, kind, name) (kubestall:finding:seconds{signal="authority"}) or max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0) and on (cluster) kubestall:signal:visible{signal="authority"} == 0)
      or
      # It begins.
      max by (cluster, exported_namespace, kind, name) (kubestall:finding:seconds{signal="authority"}) * 0 + time()
      or
      # It has let up, perhaps only for a moment. Time that we see it gone does not count.
      (
        max by (cluster, exported_namespace, kind, name) ((kubestall:stalled_since:timestamp{signal="authority", delay="900s"} >= 0) + time() - timestamp(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}))
        and on (cluster) kubestall:signal:visible{signal="authority"} == 1
        or max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0)
      )
      and on (cluster, exported_namespace, kind, name) present_over_time(kubestall:finding:seconds{signal="authority"}[10m])
      or
      # It is over.
      max by (cluster, exported_namespace, kind, name) (last_over_time(kubestall:stalled_since:timestamp{signal="authority", delay="900s"}[1h]) >= 0) * 0 - 1
    labels:
      delay: "900s"
      signal: "authority"
    record: "kubestall:stalled_since:timestamp"
  - expr: |
      max by (cluster, exported_namespace, kind, name, cause) (
        (kubestall:finding:seconds{signal="authority", cause="both_active"} == 0)
        + on (cluster, exported_namespace, kind, name) group_left () (time() - max by (cluster, exported_namespace, kind, name) (kubestall:stalled_since:timestamp{signal="authority", delay="300s"}) >= 300)
        or
        (kubestall:finding:seconds{signal="authority", cause=~"authority_missing|both_paused|migrating|request_ignored|sync_failed|twin_missing"} == 0)
        + on (cluster, exported_namespace, kind, name) group_left () (time() - max by (cluster, exported_namespace, kind, name) (kubestall:stalled_since:timestamp{signal="authority", delay="900s"}) >= 900)
        or
        # While we cannot tell, the last answer stands.
        kubestall:overdue:seconds{signal="authority"}
        and on (cluster) kubestall:signal:visible{signal="authority"} == 0
        unless on (cluster, exported_namespace, kind, name) kubestall:finding:seconds{signal="authority"}
      )
    labels:
      signal: "authority"
    record: "kubestall:overdue:seconds"
  - alert: "KubeStallAuthorityFaultCritical"
    annotations:
      description: |
        {{ $labels.kind }} {{ $labels.exported_namespace }}/{{ $labels.name }} has had an authority fault for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}. Two controllers can act on one instance. Next: Put the cluster.x-k8s.io/paused annotation back on the Cluster API copy. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.machine.openshift.io/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallAuthorityFaultCritical.md"
      summary: "The Machine API and Cluster API disagree about which is in charge."
    expr: |
      max by (cluster, exported_namespace, kind, name, cause) (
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
        {{ $labels.kind }} {{ $labels.exported_namespace }}/{{ $labels.name }} has had an authority fault for {{ $value | humanizeDuration }}{{ with $labels.cluster }} in cluster {{ . }}{{ end }}. Cause: {{ $labels.cause }}.
        {{- if eq $labels.cause "authority_missing" }} Neither API manages the object. Next: Check the machine and migration controllers, and read the Synchronized condition. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
        {{- else if eq $labels.cause "both_paused" }} Cluster API is in charge, but its copy is paused too. Next: Learn who paused the Cluster API copy, then unpause it. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
        {{- else if eq $labels.cause "migrating" }} The hand-over between the Machine API and Cluster API has not finished. Next: Find the old copy or infrastructure machine that has not reported Paused. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
        {{- else if eq $labels.cause "request_ignored" }} A change of authority was requested and has not begun. Next: Check that this platform and object can migrate, and that the sync is current. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
        {{- else if eq $labels.cause "sync_failed" }} The object cannot be copied to the other API. Next: Fix the field that the Synchronized condition names, on the copy in charge. Careful: Never delete either copy as a duplicate: that deletes the other one, and the instance.
        {{- else if eq $labels.cause "twin_missing" }} The object says that it is synchronized, but its Cluster API copy is gone. Next: Check the sync controller, which should make the copy again.
        {{- end }}
        Evidence: kube-stall-exporter explain {{ $labels.kind | toLower }}.machine.openshift.io/{{ $labels.name }} -n {{ $labels.exported_namespace }}
      runbook_url: "docs/runbooks/KubeStallAuthorityFault.md"
      summary: "The Machine API and Cluster API disagree about which is in charge."
    expr: |
      max by (cluster, exported_namespace, kind, name, cause) (
        kubestall:overdue:seconds{signal="authority", cause=~"authority_missing|both_paused|migrating|request_ignored|sync_failed|twin_missing"}
      )
    keep_firing_for: "10m"
    labels:
      owner: "machines"
      severity: "warning"
      signal: "authority"
