{{- $gateway := .Values.gateway }}
{{- if $gateway.enabled }}
{{- if not (and $gateway.parentRefs (or $gateway.grpcHostnames $gateway.httpHostnames)) }}
  {{- fail "gateway.enabled needs gateway.parentRefs, and gateway.grpcHostnames or gateway.httpHostnames" }}
{{- end }}
{{- $grpc := dict "kind" "GRPCRoute" "hostnames" $gateway.grpcHostnames "port" .Values.service.grpcPort }}
{{- $http := dict "kind" "HTTPRoute" "hostnames" $gateway.httpHostnames "port" .Values.service.httpPort }}
{{- range list $grpc $http }}
{{- if .hostnames }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: {{ .kind }}
{{ include "sequence.metadata" (dict "root" $) }}
spec:
  parentRefs:
    {{- toYaml $gateway.parentRefs | nindent 4 }}
  hostnames:
    {{- toYaml .hostnames | nindent 4 }}
  rules:
    - backendRefs:
        - name: {{ include "sequence.name" $ }}
          port: {{ .port }}
{{- end }}
{{- end }}
{{- end }}
