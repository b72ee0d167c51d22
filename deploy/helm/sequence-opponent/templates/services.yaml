apiVersion: v1
kind: Service
{{ include "sequence.metadata" (dict "root" .) }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  ipFamilyPolicy: {{ .Values.service.ipFamilyPolicy }}
  selector:
    {{- include "sequence.selector" . | nindent 4 }}
  ports:
    - name: grpc
      port: {{ .Values.service.grpcPort }}
      targetPort: grpc
      appProtocol: {{ include "sequence.grpcProtocol" . }}
    - name: http
      port: {{ .Values.service.httpPort }}
      targetPort: http
---
# Its name resolves to every ready pod, for gRPC clients that balance round-robin.
apiVersion: v1
kind: Service
{{ include "sequence.metadata" (dict "root" . "suffix" "-headless" "labels" (dict "app.kubernetes.io/component" "headless")) }}
spec:
  clusterIP: None
  ipFamilyPolicy: {{ .Values.service.ipFamilyPolicy }}
  selector:
    {{- include "sequence.selector" . | nindent 4 }}
  ports:
    - name: grpc
      port: 50051
      appProtocol: {{ include "sequence.grpcProtocol" . }}
    - name: admin
      port: 8081
