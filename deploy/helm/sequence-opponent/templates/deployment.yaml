{{- $tls := .Values.tls }}
{{- if and $tls.clientCASecretName (not $tls.secretName) }}
  {{- fail "tls.clientCASecretName needs tls.secretName" }}
{{- end }}
{{- $secrets := dict }}
{{- range $name, $secret := dict "tls" $tls.secretName "client-ca" $tls.clientCASecretName "keys" .Values.keys.secretName }}
  {{- if $secret }}{{ $_ := set $secrets $name $secret }}{{ end }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
{{ include "sequence.metadata" (dict "root" .) }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  minReadySeconds: {{ .Values.minReadySeconds }}
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  selector:
    matchLabels:
      {{- include "sequence.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- merge (include "sequence.labels" . | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      automountServiceAccountToken: false
      # Or a Service named sequence-http would set SEQUENCE_HTTP_PORT, which the server reads as a flag.
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ add .Values.drain.delaySeconds .Values.drain.timeoutSeconds 5 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: server
          image: "{{ .Values.image.repository }}:{{ include "sequence.text" .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args:
            - {{ printf "--host=%s" (default "0.0.0.0" .Values.host) | quote }}
            - --grpc_port=50051
            - --http_port=8080
            - --admin_port=8081
            - --page={{ .Values.page }}
            - --drain_delay={{ .Values.drain.delaySeconds }}s
            - --drain_timeout={{ .Values.drain.timeoutSeconds }}s
            {{- if $tls.secretName }}
            - --tls_cert_file=/etc/sequence/tls/tls.crt
            - --tls_key_file=/etc/sequence/tls/tls.key
            {{- end }}
            {{- if $tls.clientCASecretName }}
            - --tls_client_ca_file=/etc/sequence/client-ca/ca.crt
            {{- end }}
            {{- if .Values.keys.secretName }}
            - --keys_file=/etc/sequence/keys/{{ .Values.keys.secretKey }}
            {{- end }}
            {{- range $name, $value := .Values.flags }}
            - {{ printf "--%s=%s" $name (include "sequence.text" $value) | quote }}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: http, containerPort: 8080}
            - {name: admin, containerPort: 8081}
          startupProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /readyz, port: admin}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: admin}
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          {{- with $secrets }}
          volumeMounts:
            {{- range $name, $_ := . }}
            - {name: {{ $name }}, mountPath: /etc/sequence/{{ $name }}, readOnly: true}
            {{- end }}
          {{- end }}
      {{- with $secrets }}
      volumes:
        {{- range $name, $secret := . }}
        - name: {{ $name }}
          secret: {secretName: {{ $secret | quote }}, defaultMode: 288} # 0440
        {{- end }}
      {{- end }}
      {{- with .Values.topologySpreadKeys }}
      topologySpreadConstraints:
        {{- range . }}
        - topologyKey: {{ . | quote }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "sequence.selector" $ | nindent 14 }}
        {{- end }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ . | quote }}
        {{- end }}
      {{- end }}
      {{- range $name, $value := pick .Values "nodeSelector" "tolerations" "affinity" "priorityClassName" }}
      {{- with $value }}
      {{- dict $name . | toYaml | nindent 6 }}
      {{- end }}
      {{- end }}
