apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.metrics.k8s.io}
spec: {service: {namespace: kube-system, name: metrics-server}}
status:
  conditions: [{type: Available, status: "False", reason: ServiceNotFound, message: service/metrics-server in "kube-system" is not present, lastTransitionTime: "2026-03-01T09:00:00Z"}]
