# docs/install.md explains the choices. values.schema.json refuses a value that is not listed here.

nameOverride: ""
fullnameOverride: ""
namespaceOverride: ""
# Labels for every object but the pods.
commonLabels: {}

global:
  imageRegistry: ""
  imagePullSecrets: []

# No image is published. Build the Dockerfile, push the image, and name it here.
image:
  registry: ""
  repository: kubecause
  # The chart's appVersion if empty.
  tag: ""
  # A digest, such as sha256:0123...
  sha: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

## What it reads

# Only these namespaces, through a Role in each. All if empty.
# Its series then get the label kubecause_install, so that it can share a Prometheus with other installs.
namespaces: []
namespacesDenylist: []

rbac:
  create: true
  # With false, nothing cluster-wide is created or granted, so a tenant can install it. That needs `namespaces`.
  useClusterRole: true
  # API groups to leave out, such as those that whoever installs it may not read, and so may not grant.
  withoutApiGroups: []
  # Such as `list` on the kinds that `expectations` names.
  extraRules: []

serviceAccount:
  create: true
  name: ""
  annotations: {}

# Exact probe counts, CPU throttling and volume use. Without them, probe failures are estimated from events.
kubelets:
  enabled: true
  # A ConfigMap with the CA of the kubelets' certificates, if that is not the cluster's.
  caConfigMap: ""
  caKey: ca.crt
  # Gives the service account's token to whoever answers at a node's address.
  insecureTls: false

# Reads the end of a failing container's log, to say why it fails: see docs/crashes.md.
# It grants pods/log: with `namespaces` in those alone, else wherever pods are read.
crashLogs:
  enabled: false
  namespaces: []

# Follows operators' logs. Off while both are empty. With `namespaces`, pods/log is granted in those alone.
podLogs:
  namespaces: []
  selector: {}

# Say when a ConfigMap that a failing pod uses was edited. It grants `get` on ConfigMaps, of which only metadata is asked for.
configMapMetadata: false

# Follow these operators' custom resources: see docs/operators.md. Each grants `list` on its kinds, and never on Secrets.
presets:
  argo-cd: false
  cert-manager: false
  external-secrets: false
  flux: false
  knative: false
# More kinds to follow, written like a preset's. Grant `list` on them in rbac.extraRules.
customResources: []

# What custom resources must produce: see docs/operators.md.
expectations: []

## Who is paged

# A label selector for the namespaces that may page, such as "env in (prod,infra)". All if empty.
# Without a ClusterRole, it can only use kubernetes.io/metadata.name.
pagingNamespaces: ""
# Labels of workloads or namespaces to put on alerts, such as team, or team=example.com/owner.
copyLabels: []

## Causes in the alerts that you already have: see docs/your-alerts.md

# For the sidecar, and for the page /explain.
alertmanager:
  # Each peer, or dns+http://alertmanager-operated.monitoring.svc:9093 for all that have this name.
  urls: []
  # A Secret with the key `token`. Or a user's name, and a Secret with the key `password`.
  tokenSecret: ""
  username: ""
  passwordSecret: ""
  # With https, a ConfigMap with the CA of its certificate: the image has no roots of its own.
  caConfigMap: ""
  caKey: ca.crt
  serverName: ""
  # A Secret of type kubernetes.io/tls, if it asks for a client certificate.
  clientCertSecret: ""

# Adds causes to the alerts of rules that you cannot edit. Helm's notes show what Prometheus needs: see docs/sidecar.md.
alertSidecar:
  enabled: false
  # Senders show a token, which the chart makes and keeps over upgrades. These namespaces get a copy of its Secret.
  senderNamespaces: []
  # Your own Secret with the key `token`, if your tool renders charts without asking the cluster.
  existingSecret: ""

## Who may read it

web:
  # Where the page and the JSON are served. They quote events from every namespace.
  #   auto         loopback, or metricsPort if `auth` is on
  #   loopback     port 9798, for `kubectl port-forward` alone
  #   ownPort      port 9798 of the pods and the Service
  #   metricsPort  beside /metrics
  #   disabled
  findings: auto
  # none, or kubernetes: every route but the health checks needs a token that RBAC allows to get it.
  auth: none
  # With `auth`, the RBAC subjects who may read /metrics, and those who may read the findings.
  metricsReaders: []
  findingsReaders: []
  # A Secret of type kubernetes.io/tls. A renewed certificate is picked up without a restart.
  # It needs serviceMonitor.tlsConfig.
  tlsSecret: ""
  # Lets `auth` do without `tlsSecret`, as where the network is encrypted. The tokens are good at the API server too.
  allowTokensWithoutTls: false

service:
  type: ClusterIP
  port: 9797
  # If set, node taps use it, and so need no DNS.
  clusterIP: ""
  ipFamilyPolicy: ""
  ipFamilies: []
  annotations: {}

networkPolicy:
  enabled: false
  # The peers that may reach /metrics and the sidecar: Prometheus, and the nodes' addresses if they run taps. Anyone if empty.
  metricsFrom: []
  # The peers that may reach `web.findings: ownPort`. Nobody if empty.
  findingsFrom: []
  # Rules that must let it reach the API server, kubelets, taps, and Alertmanager with DNS. Egress is not limited if empty.
  egress: []

## Prometheus, Alertmanager and Grafana

monitoring:
  # Whose resources carry the scrape and the rules. `auto` takes the first that the cluster serves.
  #   prometheus       ServiceMonitor and PrometheusRule
  #   victoriametrics  VMServiceScrape and VMRule
  #   google           ClusterPodMonitoring and ClusterRules
  #   none             the pods get prometheus.io/scrape annotations, unless `web.auth` is on
  operator: auto
  # The labels that your Prometheus selects these by, often `release`.
  labels: {}
  # While `labels` is empty and the cluster has one Prometheus, take them from its selectors.
  detectLabels: true
  # Turn the annotations off if you use deploy/prometheus/scrape-config.yaml: two jobs would page twice.
  scrapeAnnotations: true
  # Where a browser reaches the findings page and Grafana.
  kubecauseUrl: http://localhost:9797
  grafanaUrl: http://localhost:3000
  # exported_namespace where Prometheus does not honour labels.
  namespaceLabel: namespace
  clusterLabel: cluster
  # That label's value on this cluster's alerts, if they have it in Alertmanager. Others are never explained.
  clusterName: ""

# The scrape, for any of the operators.
serviceMonitor:
  enabled: true
  namespace: ""
  additionalLabels: {}
  jobLabel: ""
  interval: 15s
  # If empty, the scraper's own, or the interval if that is shorter.
  scrapeTimeout: ""
  honorLabels: true
  sampleLimit: 0
  # These four are written in the operator's own form. Google's has no `relabelings`.
  relabelings: []
  metricRelabelings: []
  tlsConfig: {}
  # With `web.auth`. If empty, the scraper's own service account token is sent.
  authorization: {}
  # False where Prometheus refuses a scrape that names a token file. `web.auth` then needs `authorization`.
  allowTokenFile: true

# The rules, for any of the operators. An alert is named by its id or its name, as for `kubecause rules`.
prometheusRule:
  enabled: true
  namespace: ""
  additionalLabels: {}
  # A few rules, with one alert for all causes: see docs/alerts.md.
  compact: false
  # The wait of every cause, and of single alerts: {quota_exceeded: 15m}
  wait: ""
  waits: {}
  # A fixed severity for every cause, and for single alerts: {unexplained: warning}
  severity: ""
  severities: {}
  # Labels to put on every alert.
  labels: {}
  # Labels that your scrape adds and that change with the exporter's pod, to keep out of alerts.
  targetLabels: []
  enable: []
  disable: []

# The routes and inhibit rules of alerts/alertmanager. Read docs/alerts.md first: the operator narrows them by default.
alertmanagerConfig:
  enabled: false
  namespace: ""
  additionalLabels: {}
  # What each receiver does, in the operator's form: {kubecause-pager: {pagerdutyConfigs: [...]}}
  receivers: {}

# ConfigMaps for Grafana's sidecar.
dashboards:
  enabled: true
  namespace: ""
  labels:
    grafana_dashboard: "1"
  annotations:
    grafana_folder: kubecause

## Taps: see docs/grpc.md

tap:
  # The exporter and its taps share a secret, under the key `secret`. The chart makes one and keeps it over upgrades.
  # Name your own, in each namespace that needs it, if your tool renders charts without asking the cluster.
  existingSecret: ""
  # The namespaces whose workloads have the tap as a sidecar. Each gets the secret.
  sidecarNamespaces: []
  node:
    enabled: false
    # It needs the `privileged` Pod Security level, so it gets a namespace of its own.
    namespace: kubecause-tap
    createNamespace: true
    port: 9796
    extraArgs: []
    resources:
      requests: {cpu: 10m, memory: 16Mi}
      limits: {memory: 64Mi}
    priorityClassName: ""
    nodeSelector:
      kubernetes.io/os: linux
    affinity: {}
    tolerations:
      - operator: Exists

## The exporter's pods

# Each replica works alone, and the rules merge them.
replicas: 2
podDisruptionBudget:
  enabled: true
  maxUnavailable: 1
priorityClassName: ""
# The requests suit 15,000 pods, and the limit holds 150,000 through an outage: see docs/performance.md.
resources:
  requests: {cpu: 50m, memory: 64Mi}
  limits: {memory: 512Mi}
nodeSelector:
  kubernetes.io/os: linux
affinity: {}
tolerations: []
# If empty, the replicas prefer different nodes and zones.
topologySpreadConstraints: []
# A mesh's proxy would make it depend on that mesh.
podLabels:
  sidecar.istio.io/inject: "false"
podAnnotations:
  linkerd.io/inject: disabled
# The image's user is 65532. None is named here, so that OpenShift can choose its own.
podSecurityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
# A starved node must not get it killed.
livenessProbe: {periodSeconds: 20, timeoutSeconds: 10, failureThreshold: 6}
readinessProbe: {periodSeconds: 5, timeoutSeconds: 5, failureThreshold: 3}
logLevel: info
logFormat: text
extraArgs: []
env: []
volumes: []
volumeMounts: []
extraManifests: []
