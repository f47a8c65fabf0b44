# PodMonitors and rules for the Prometheus Operator, and dashboards for Grafana's sidecar.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - generated.yaml
labels:
  # kube-prometheus-stack ignores what is not labelled with its own release name.
  - pairs: {release: kube-prometheus-stack}
