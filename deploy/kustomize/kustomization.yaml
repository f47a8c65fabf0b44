apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - generated.yaml
images:
  # Name the image that `make image` pushed.
  - name: localhost/kube-stall-exporter
    newName: localhost/kube-stall-exporter
    newTag: latest
