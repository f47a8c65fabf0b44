# Generated from the kube-stall-exporter mixin.
inhibit_rules:
- equal:
  - "cluster"
  - "owner"
  - "signal"
  - "api"
  - "capped_signal"
  - "client"
  - "collector"
  - "exported_namespace"
  - "exported_pod"
  - "instance"
  - "job"
  - "kind"
  - "member"
  - "name"
  - "namespace"
  - "node"
  - "option"
  - "path"
  - "persistentvolume"
  - "persistentvolumeclaim"
  - "pod"
  - "poddisruptionbudget"
  - "resource"
  - "setting"
  - "storageclass"
  source_matchers:
  - "alertname=~\"KubeStall.+\""
  - "severity=\"critical\""
  target_matchers:
  - "alertname=~\"KubeStall.+\""
  - "severity=\"warning\""
- equal:
  - "cluster"
  - "owner"
  - "signal"
  - "api"
  - "capped_signal"
  - "client"
  - "collector"
  - "exported_namespace"
  - "exported_pod"
  - "instance"
  - "job"
  - "kind"
  - "member"
  - "name"
  - "namespace"
  - "node"
  - "option"
  - "path"
  - "persistentvolume"
  - "persistentvolumeclaim"
  - "pod"
  - "poddisruptionbudget"
  - "resource"
  - "setting"
  - "storageclass"
  source_matchers:
  - "alertname=~\"KubeStall.+\""
  - "severity=\"critical\""
  target_matchers:
  - "alertname=~\"KubeStall.+\""
  - "severity=\"info\""
- equal:
  - "cluster"
  - "owner"
  - "signal"
  - "api"
  - "capped_signal"
  - "client"
  - "collector"
  - "exported_namespace"
  - "exported_pod"
  - "instance"
  - "job"
  - "kind"
  - "member"
  - "name"
  - "namespace"
  - "node"
  - "option"
  - "path"
  - "persistentvolume"
  - "persistentvolumeclaim"
  - "pod"
  - "poddisruptionbudget"
  - "resource"
  - "setting"
  - "storageclass"
  source_matchers:
  - "alertname=~\"KubeStall.+\""
  - "severity=\"warning\""
  target_matchers:
  - "alertname=~\"KubeStall.+\""
  - "severity=\"info\""
- equal:
  - "cluster"
  - "owner"
  source_matchers:
  - "alertname=~\"KubeStall.+\""
  - "cause=\"writes_blocked\""
  target_matchers:
  - "alertname=~\"KubeStall.+\""
  - "signal=\"etcd\""
  - "cause!=\"writes_blocked\""
- equal:
  - "cluster"
  - "job"
  - "instance"
  source_matchers:
  - "alertname=~\"KubeStall.+\""
  - "cause=\"down\""
  target_matchers:
  - "alertname=~\"KubeStall.+\""
  - "cause=\"blind\""
receivers:
- name: "control-plane"
- name: "control-plane-info"
- name: "machines"
- name: "machines-info"
- name: "monitoring"
- name: "monitoring-info"
- name: "scheduling"
- name: "scheduling-info"
- name: "storage"
- name: "storage-info"
- name: "workload"
- name: "workload-info"
- name: "team-example"
- name: "team-example-info"
route:
  receiver: "monitoring"
  routes:
  - group_by:
    - "cluster"
    - "owner"
    - "severity"
    group_interval: "5m"
    group_wait: "1m"
    matchers:
    - "alertname=~\"KubeStall.+\""
    receiver: "monitoring"
    repeat_interval: "12h"
    routes:
    - continue: true
      group_by:
      - "cluster"
      - "team"
      - "severity"
      matchers:
      - "team=\"example\""
      receiver: "team-example"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "team-example-info"
        repeat_interval: "3d"
    - matchers:
      - "owner=\"control-plane\""
      receiver: "control-plane"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "control-plane-info"
        repeat_interval: "3d"
    - matchers:
      - "owner=\"machines\""
      receiver: "machines"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "machines-info"
        repeat_interval: "3d"
    - matchers:
      - "owner=\"monitoring\""
      receiver: "monitoring"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "monitoring-info"
        repeat_interval: "3d"
    - matchers:
      - "owner=\"scheduling\""
      receiver: "scheduling"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "scheduling-info"
        repeat_interval: "3d"
    - matchers:
      - "owner=\"storage\""
      receiver: "storage"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "storage-info"
        repeat_interval: "3d"
    - matchers:
      - "owner=\"workload\""
      receiver: "workload"
      routes:
      - matchers:
        - "severity=\"info\""
        receiver: "workload-info"
        repeat_interval: "3d"
    - receiver: "monitoring"
templates:
- "alertmanager.tmpl"
