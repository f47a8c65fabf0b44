apiVersion: v1
kind: Namespace
metadata:
  name: kube-stall
  labels:
    # No lower level allows the agent's one read-only hostPath file.
    pod-security.kubernetes.io/enforce: privileged
