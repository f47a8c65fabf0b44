{{- if .Values.prometheusRule.enabled -}}
{{- $folder := ternary "files/rules/openshift-user-workload" "files/rules" .Values.openshift.userWorkloadMonitoring -}}
{{- /* One object for each file keeps all of them far below the size that kubectl apply can annotate. */ -}}
{{- range $path, $_ := .Files.Glob (printf "%s/*.yaml" $folder) }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  namespace: {{ $.Release.Namespace | quote }}
  name: {{ include "kube-stall.prefix" $ }}-{{ base $path | trimPrefix "kube-stall-" | trimSuffix ".yaml" }}
  labels:
    {{- merge (include "kube-stall.labels" (list $ "rules") | fromYaml) $.Values.prometheusRule.labels | toYaml | nindent 4 }}
spec:
  {{- include "kube-stall.mixinFile" (list $ $path) | nindent 2 }}
{{- end }}
{{- end }}
