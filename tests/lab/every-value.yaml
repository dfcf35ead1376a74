# Values for the chart that turn on all that can be on together.
commonLabels: {team: platform}
global: {imageRegistry: lab.invalid, imagePullSecrets: [mirror]}
image: {sha: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef}
imagePullSecrets: [{name: registry}]
namespacesDenylist: [kube-system]
rbac:
  withoutApiGroups: [quota.openshift.io]
  extraRules: [{apiGroups: [db.lab.invalid], resources: [databases], verbs: [list]}]
serviceAccount: {name: reader, annotations: {lab.invalid/note: any}}
kubelets: {caConfigMap: kubelet-ca}
crashLogs: {enabled: true, namespaces: [default]}
podLogs: {namespaces: [default], selector: {app: operator}}
configMapMetadata: true
presets: {argo-cd: true, cert-manager: true, external-secrets: true, flux: true, knative: true}
customResources:
  - {group: db.lab.invalid, kind: Database, signs: [{field: status.phase, is: [Failed]}]}
expectations:
  - {group: db.lab.invalid, kind: Database, produces: [{kind: Service, name: db}]}
pagingNamespaces: env in (prod,infra)
copyLabels: [team]
alertmanager:
  urls: ["dns+https://alertmanager.lab.invalid:9093"]
  username: kubecause
  passwordSecret: alertmanager-login
  caConfigMap: alertmanager-ca
  serverName: alertmanager.lab.invalid
  clientCertSecret: alertmanager-client
alertSidecar: {enabled: true, senderNamespaces: [default]}
web:
  findings: ownPort
  auth: kubernetes
  metricsReaders: [{kind: ServiceAccount, name: prometheus, namespace: default}]
  findingsReaders: [{kind: Group, name: on-call, apiGroup: rbac.authorization.k8s.io}]
  tlsSecret: kubecause-tls
service: {port: 443, ipFamilyPolicy: PreferDualStack, annotations: {lab.invalid/note: any}}
networkPolicy:
  enabled: true
  metricsFrom: [{ipBlock: {cidr: 10.99.0.0/24}}]
  findingsFrom: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}}]
  egress: [{ports: [{port: 6443}]}]
monitoring: {operator: prometheus, labels: {release: stack}, clusterName: east}
serviceMonitor:
  namespace: default
  additionalLabels: {tier: platform}
  jobLabel: app.kubernetes.io/name
  sampleLimit: 1000000
  relabelings: [{action: replace, targetLabel: cluster, replacement: east}]
  metricRelabelings: [{action: drop, sourceLabels: [__name__], regex: kubecause_quota_.*}]
  tlsConfig: {serverName: kubecause.kubecause.svc, ca: {secret: {name: kubecause-tls, key: ca.crt}}}
prometheusRule: {enable: [workload_held_up, mutes_stock_alerts], wait: 5m, labels: {origin: kubecause}}
alertmanagerConfig:
  enabled: true
  receivers:
    kubecause-pager: {webhookConfigs: [{url: "http://pager.lab.invalid/"}]}
tap:
  sidecarNamespaces: [default]
  node: {enabled: true, priorityClassName: system-node-critical, extraArgs: [--log.format=json]}
priorityClassName: system-cluster-critical
podDisruptionBudget: {maxUnavailable: 50%}
tolerations: [{key: dedicated, operator: Exists}]
affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
      - {weight: 1, preference: {matchExpressions: [{key: pool, operator: In, values: [system]}]}}
extraArgs: [--pod-logs.max-streams=8]
env: [{name: NO_COLOR, value: "1"}]
volumes: [{name: scratch, emptyDir: {}}]
volumeMounts: [{name: scratch, mountPath: /scratch}]
extraManifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: "{{ .Release.Name }}-extra", namespace: kubecause}}
