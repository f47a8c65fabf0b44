# What the person on call reads, word for word.
rule_files:
- ../../rules/kube-stall-pvc-pending.yaml
- ../../rules/kube-stall-etcd.yaml
- ../../rules/kube-stall-node-csr.yaml
tests:
- name: the zone deadlock names its claim, pod and cause to both owners
  interval: 1m
  input_series:
  - series: kubestall_pvc_pending_seconds{job="kube-stall-exporter", instance="a", cluster="east", namespace="shop", persistentvolumeclaim="data-app-2", storageclass="fast", pod="app-2", scheduling_reason="no_volume_to_bind", cause="topology_conflict"}
    values: 0+60x15
  alert_rule_test:
  - eval_time: 15m
    alertname: KubeStallClaimPending
    exp_alerts:
    - exp_labels:
        <<: &claim
          cluster: east
          namespace: shop
          persistentvolumeclaim: data-app-2
          storageclass: fast
          pod: app-2
          scheduling_reason: no_volume_to_bind
          signal: pvc_pending
          cause: topology_conflict
          severity: warning
        owner: storage
      exp_annotations: &deadlock
        summary: A PersistentVolumeClaim stays Pending.
        description: |
          Claim shop/data-app-2 of pod app-2 has been Pending for 15m 0s (the scheduler says no_volume_to_bind) in cluster east. Cause: topology_conflict. No node suits both the pod and the volume. Next: Loosen the pod's placement and delete the Pending pod, or let the class provision where the pod may run. Careful: Widening allowedTopologies resumes a rollout, which may next stop a replica whose volume is in the old zone.
          Evidence: kube-stall-exporter explain pvc/data-app-2 -n shop
        runbook_url: docs/runbooks/KubeStallClaimPending.md
    - exp_labels: {<<: *claim, owner: scheduling}
      exp_annotations: *deadlock

- name: etcd says how full it is, and that a defragmentation will not help
  interval: 1m
  input_series:
  - {series: 'etcd_mvcc_db_total_size_in_bytes{job="etcd", instance="m"}', values: 950x10}
  - {series: 'etcd_mvcc_db_total_size_in_use_in_bytes{job="etcd", instance="m"}', values: 900x10}
  - {series: 'etcd_server_quota_backend_bytes{job="etcd", instance="m"}', values: 1000x10}
  alert_rule_test:
  - eval_time: 10m
    alertname: KubeStallEtcdNearQuotaCritical
    exp_alerts:
    - exp_labels: {member: m, signal: etcd, cause: mostly_live_data, severity: critical, owner: control-plane}
      exp_annotations:
        summary: An etcd member is close to its quota.
        description: |
          The file of etcd member m takes 95% of its quota. Cause: mostly_live_data. etcd is near its quota with live data, so defragmenting will not help. Next: Find the kind of object that grew and delete it, or raise the quota.
        runbook_url: docs/runbooks/KubeStallEtcdNearQuotaCritical.md

- name: a name that the requester chose stays one word in the command
  interval: 1m
  input_series:
  - series: kubestall_stall_seconds{job="kube-stall-exporter", signal="node_csr", kind="Node", name="a; echo $(id)", cause="not_issued"}
    values: 0+60x15
  alert_rule_test:
  - eval_time: 15m
    alertname: KubeStallNodeCertificatePending
    exp_alerts:
    - exp_labels: {kind: Node, name: a; echo $(id), signal: node_csr, cause: not_issued, severity: warning, owner: control-plane}
      exp_annotations:
        summary: A node waits for a certificate.
        description: |
          Node a; echo $(id) has waited 15m 0s for a certificate. Cause: not_issued. The request is approved, but nothing has signed it. Next: Check the signing controller in kube-controller-manager.
          Evidence: kube-stall-exporter explain node/a__echo___id_
        runbook_url: docs/runbooks/KubeStallNodeCertificatePending.md
