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
