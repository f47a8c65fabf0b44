{{- if include "kube-stall.components" . | splitList " " | has "node" -}}
{{- $this := list . "node" -}}
{{- $pods := dict "apiGroups" (list "") "resources" (list "pods") "verbs" (list "list" "watch") -}}
{{- $volumes := dict "apiGroups" (list "") "resources" (list "persistentvolumeclaims" "persistentvolumes") "verbs" (list "get") -}}
{{ include "kube-stall.role" (append $this (list $pods $volumes)) }}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  {{- include "kube-stall.metadata" $this | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "kube-stall.labels" $this | nindent 6 }}
  updateStrategy:
    rollingUpdate: {maxUnavailable: 10%}
  template:
    metadata:
      {{- include "kube-stall.podMetadata" $this | nindent 6 }}
    spec:
      {{- include "kube-stall.podSpec" $this | nindent 6 }}
      containers:
        - {{ include "kube-stall.container" $this | indent 10 | trim }}
          args:
            - node
            - --path.mountinfo=/host/mountinfo
            {{- range .Values.node.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: NODE_NAME
              valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
          volumeMounts:
            - {name: mountinfo, mountPath: /host/mountinfo, readOnly: true}
      volumes:
        # The host's own table. Mounts propagated into a container miss later changes of their flags.
        - name: mountinfo
          hostPath: {path: {{ quote .Values.node.mountinfo }}, type: File}
{{- end }}
