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
