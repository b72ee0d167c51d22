image:
  # Where you pushed the image of deploy/Dockerfile.
  repository: sequence-opponent
  # Empty for the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

# Replaces RELEASE-sequence-opponent as the name of every object.
fullnameOverride: ""

# Used only when autoscaling is off.
replicas: 2

autoscaling:
  enabled: true
  minReplicas: 2
  maxReplicas: 10
  # Percent of the CPU request. Above about 70, calls begin to wait for a worker.
  targetCPUUtilization: 60

# The server sizes its worker pools from the CPU limit, so keep one. docs/kubernetes.md explains these figures.
resources:
  requests:
    cpu: "1"
    memory: 64Mi
  limits:
    cpu: "1"
    memory: 256Mi

# The address that the server listens on. In an IPv6 or dual-stack cluster use "::", which takes IPv4 as well.
host: 0.0.0.0

# How long a new pod must be ready before a rollout stops an old one. gRPC clients look a name up at most every
# 30 seconds by default, so a faster rollout can leave them knowing only addresses that have gone.
minReadySeconds: 30

# Serve the playable page at /.
page: false

# More server flags by name, such as {access_log: true, allowed_origins: "*"}.
flags: {}

# The pod's grace period follows from these two.
drain:
  # How long a stopping pod goes on serving while it reports not ready, so that routes can change.
  delaySeconds: 5
  # How long it then has to finish the calls in hand.
  timeoutSeconds: 20

service:
  type: ClusterIP
  # For both Services: SingleStack, PreferDualStack or RequireDualStack.
  ipFamilyPolicy: SingleStack
  grpcPort: 50051
  httpPort: 8080
  annotations: {}

disruptionBudget:
  enabled: true
  maxUnavailable: 1

# Pods are spread over each of these node labels, as far as the scheduler can.
topologySpreadKeys:
  - topology.kubernetes.io/zone
  - kubernetes.io/hostname

# The server picks up a change to any of these Secrets without a restart.
tls:
  # A Secret with tls.crt and tls.key. Naming one turns TLS on for both ports.
  secretName: ""
  # A Secret with ca.crt. Naming one requires a client certificate signed by it.
  clientCASecretName: ""
keys:
  # A Secret that holds API keys, one a line. Naming one requires a key with each call.
  secretName: ""
  secretKey: keys

networkPolicy:
  enabled: false
  # NetworkPolicy peers that may call the service. By default, the pods of this namespace.
  clients:
    - podSelector: {}
  # Peers that may read the metrics.
  monitoring:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: monitoring

# Routes for the Gateway API. The Gateway ends TLS; with tls above, add a BackendTLSPolicy of your own.
gateway:
  enabled: false
  parentRefs: []
  # A Gateway may refuse a GRPCRoute and an HTTPRoute on one host name, so each has its own. An empty list
  # leaves that route out.
  grpcHostnames: []
  httpHostnames: []

# These two need the Prometheus operator. Labels are for its selectors.
serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}
alerts:
  enabled: false
  labels: {}

# The dashboard, in a ConfigMap that Grafana's sidecar finds by its labels.
dashboard:
  enabled: false
  labels:
    grafana_dashboard: "1"

podAnnotations: {}
podLabels: {}
nodeSelector: {}
tolerations: []
affinity: {}
priorityClassName: ""
