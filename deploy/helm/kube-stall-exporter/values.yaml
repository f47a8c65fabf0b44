# No image is published. `make image` builds one and pushes it to your own registry.
image:
  repository: localhost/kube-stall-exporter
  tag: latest
  pullPolicy: IfNotPresent
# For example [{name: my-registry}].
imagePullSecrets: []

# Collectors to switch off, as {drains: false}. Each loses its permissions too.
collectors: {}
# Cluster API providers outside infrastructure.cluster.x-k8s.io, spelt as
# kubestall_resource_state spells them: [foomachines.infra.example.com].
extraProviderResources: []

# The Deployment, which runs `serve`.
serve:
  replicas: 1
  extraArgs: []
  # There is no memory limit, because an incident is when the exporter needs most.
  resources:
    requests: {cpu: 50m, memory: 96Mi}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""
  podAnnotations: {}
  podLabels: {}

# The agent that checks each node's mounts. It reads one file of the host's, so
# its namespace must allow hostPath volumes.
node:
  enabled: true
  # The mount table of the mount namespace that the kubelet runs in.
  mountinfo: /proc/1/mountinfo
  # For hosts whose SELinux policy keeps a container from reading that file.
  seLinuxOptions: {}
  extraArgs: []
  resources:
    requests: {cpu: 10m, memory: 48Mi}
  nodeSelector: {}
  tolerations:
    - operator: Exists
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - {key: eks.amazonaws.com/compute-type, operator: NotIn, values: [fargate]}
              - {key: type, operator: NotIn, values: [virtual-kubelet]}
  priorityClassName: ""
  podAnnotations: {}
  podLabels: {}

# An agent on the control-plane nodes' own network, for an etcd that Prometheus
# does not scrape. Where it does, the alerts need no agent.
etcd:
  enabled: false
  # $(NODE_IP) stands for the node's address.
  endpoint: http://127.0.0.1:2381
  # A Secret with ca.crt, tls.crt and tls.key, for an https endpoint.
  tlsSecret: ""
  # The agent's own port on the node.
  port: 10117
  extraArgs: []
  resources:
    requests: {cpu: 5m, memory: 40Mi}
  nodeSelector: {}
  tolerations:
    - operator: Exists
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - {key: node-role.kubernetes.io/control-plane, operator: Exists}
          - matchExpressions:
              - {key: node-role.kubernetes.io/master, operator: Exists}
          - matchExpressions:
              - {key: node-role.kubernetes.io/etcd, operator: Exists}
  priorityClassName: ""
  podAnnotations: {}
  podLabels: {}

# These two need the Prometheus Operator. kube-prometheus-stack ignores them
# unless they are labelled {release: ITS-RELEASE-NAME}.
podMonitor:
  enabled: false
  labels: {}
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}

# One ConfigMap for each dashboard, for Grafana's sidecar.
dashboards:
  enabled: false
  labels: {grafana_dashboard: "1"}
  annotations: {}

# Where you serve docs/runbooks. Alerts and dashboards link there.
runbookBaseUrl: ""

openshift:
  # Gives each workload its SecurityContextConstraints.
  enabled: false
  # Uses the rules that find a stalled object's namespace in exported_namespace.
  userWorkloadMonitoring: false
