{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
{{ include "sequence.metadata" (dict "root" . "labels" .Values.serviceMonitor.labels) }}
spec:
  selector:
    matchLabels:
      {{- include "sequence.selector" . | nindent 6 }}
      app.kubernetes.io/component: headless
  endpoints:
    - port: admin
      interval: {{ .Values.serviceMonitor.interval }}
{{- end }}
{{- if .Values.alerts.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
{{ include "sequence.metadata" (dict "root" . "labels" .Values.alerts.labels) }}
spec:
  {{- $rules := .Files.Get "files/alerts.yaml" }}
  {{- if .Values.serviceMonitor.enabled }}
    {{- /* The job's name is then known, so this release is missed even if it has never been up. */}}
    {{- $own := printf "absent(sequence_ready{namespace=%q, job=\"%s-headless\"})" .Release.Namespace (include "sequence.name" .) }}
    {{- $rules = replace "absent(sequence_ready)" $own $rules }}
  {{- end }}
  {{- $rules | nindent 2 }}
{{- end }}
{{- if .Values.dashboard.enabled }}
---
apiVersion: v1
kind: ConfigMap
{{ include "sequence.metadata" (dict "root" . "suffix" "-dashboard" "labels" .Values.dashboard.labels) }}
data:
  sequence-opponent.json: |
    {{- .Files.Get "files/dashboard.json" | nindent 4 }}
{{- end }}
