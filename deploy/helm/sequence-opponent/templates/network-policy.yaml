{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ include "sequence.metadata" (dict "root" .) }}
spec:
  podSelector:
    matchLabels:
      {{- include "sequence.selector" . | nindent 6 }}
  # The server calls nothing, so there is no egress rule.
  policyTypes: [Ingress, Egress]
  # A rule without peers would admit everyone, so an empty list leaves its rule out.
  ingress:
    {{- with .Values.networkPolicy.clients }}
    - ports: [{port: grpc}, {port: http}]
      from:
        {{- toYaml . | nindent 8 }}
    {{- end }}
    {{- with .Values.networkPolicy.monitoring }}
    - ports: [{port: admin}]
      from:
        {{- toYaml . | nindent 8 }}
    {{- end }}
{{- end }}
