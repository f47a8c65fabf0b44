{{- range $component := include "kube-stall.components" . | splitList " " }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "kube-stall.metadata" (list $ $component) | nindent 2 }}
{{- end }}
