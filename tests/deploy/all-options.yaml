# Every option of the chart that needs no custom resource.
image: {repository: registry.example/games/sequence-opponent, tag: 20250101, pullSecrets: [registry]}
host: "::"
minReadySeconds: 45
page: true
flags: {access_log: true, max_connections: 1000000, allowed_origins: "https://a.example,https://b.example"}
drain: {delaySeconds: 10, timeoutSeconds: 30}
service: {type: LoadBalancer, ipFamilyPolicy: PreferDualStack, grpcPort: 443, httpPort: 8443, annotations: {a.example/b: c}}
disruptionBudget: {maxUnavailable: 25%}
tls: {secretName: server-certificate, clientCASecretName: client-ca}
keys: {secretName: api-keys}
networkPolicy: {enabled: true}
dashboard: {enabled: true}
podAnnotations: {a.example/b: c}
podLabels: {team: games}
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: games, operator: Exists}]
affinity:
  nodeAffinity:
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]}]
priorityClassName: games
