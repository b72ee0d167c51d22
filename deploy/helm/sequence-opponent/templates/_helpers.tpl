{{/* At most 54 characters, so that "-headless" fits in a DNS label. */}}
{{- define "sequence.name" -}}
{{- $release := ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) -}}
{{- default $release .Values.fullnameOverride | trunc 54 | trimSuffix "-" -}}
{{- end }}

{{- define "sequence.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "sequence.labels" -}}
{{ include "sequence.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* Takes the root context, then optionally a suffix for the name and more labels. */}}
{{- define "sequence.metadata" -}}
metadata:
  name: {{ include "sequence.name" .root }}{{ .suffix }}
  namespace: {{ .root.Release.Namespace | quote }}
  labels:
    {{- include "sequence.labels" .root | fromYaml | merge (deepCopy (default dict .labels)) | toYaml | nindent 4 }}
{{- end }}

{{/* A value as text. Helm's own formatting would turn a large whole number into 1e+06. */}}
{{- define "sequence.text" -}}
{{ ternary . (toJson .) (kindIs "string" .) }}
{{- end }}

{{- define "sequence.grpcProtocol" -}}
{{ if .Values.tls.secretName }}https{{ else }}kubernetes.io/h2c{{ end }}
{{- end }}
