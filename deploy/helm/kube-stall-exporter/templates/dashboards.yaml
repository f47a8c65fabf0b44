{{- if .Values.dashboards.enabled -}}
{{- range $path, $_ := .Files.Glob "files/dashboards/*.json" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: {{ $.Release.Namespace | quote }}
  name: {{ include "kube-stall.prefix" $ }}-{{ base $path | trimPrefix "kube-stall-" | trimSuffix ".json" }}
  labels:
    {{- merge (include "kube-stall.labels" (list $ "dashboards") | fromYaml) $.Values.dashboards.labels | toYaml | nindent 4 }}
  {{- with $.Values.dashboards.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{ base $path }}: |
    {{- include "kube-stall.mixinFile" (list $ $path) | fromJson | toRawJson | nindent 4 }}
{{- end }}
{{- end }}
