# Generated from alertmanager.yaml by tests/regenerate. Fill in the receivers.
# Unless told otherwise, the operator limits it to alerts of its own namespace: see docs/alerts.md.
apiVersion: monitoring.coreos.com/v1alpha1
kind: AlertmanagerConfig
metadata:
  labels:
    app.kubernetes.io/name: kubecause
  name: kubecause
spec:
  inhibitRules:
  - equal:
    - cluster
    - alertname
    - finding
    sourceMatch:
    - matchType: =~
      name: alertname
      value: Kubecause.+
    - matchType: "="
      name: severity
      value: critical
    - matchType: =~
      name: finding
      value: .+
    targetMatch:
    - matchType: "="
      name: severity
      value: warning
  - equal:
    - cluster
    - kubecause_install
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseBlind
    targetMatch:
    - matchType: "="
      name: alertname
      value: KubecausePartlyBlind
  - equal:
    - cluster
    - namespace
    - deployment
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseWorkloadHeldUp
    - matchType: =~
      name: deployment
      value: .+
    targetMatch:
    - matchType: =~
      name: alertname
      value: KubeDeployment(ReplicasMismatch|RolloutStuck)
  - equal:
    - cluster
    - namespace
    - statefulset
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseWorkloadHeldUp
    - matchType: =~
      name: statefulset
      value: .+
    targetMatch:
    - matchType: =~
      name: alertname
      value: KubeStatefulSet(ReplicasMismatch|UpdateNotRolledOut)
  - equal:
    - cluster
    - namespace
    - daemonset
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseWorkloadHeldUp
    - matchType: =~
      name: daemonset
      value: .+
    targetMatch:
    - matchType: =~
      name: alertname
      value: KubeDaemonSet(RolloutStuck|NotScheduled)
  - equal:
    - cluster
    - namespace
    - job_name
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseWorkloadHeldUp
    - matchType: =~
      name: job_name
      value: .+
    targetMatch:
    - matchType: "="
      name: alertname
      value: KubeJobNotCompleted
  receivers:
  - name: kubecause-pager
  - name: kubecause-chat
  - name: kubecause-digest
  - name: kubecause-silent
  route:
    groupBy:
    - cluster
    - team
    - severity
    groupInterval: 1m
    groupWait: 10s
    matchers:
    - matchType: =~
      name: alertname
      value: Kubecause.+
    receiver: kubecause-chat
    repeatInterval: 12h
    routes:
    - matchers:
      - matchType: "="
        name: alertname
        value: KubecauseWorkloadHeldUp
      - matchType: "="
        name: root_elsewhere
        value: "false"
      receiver: kubecause-silent
    - groupInterval: 12h
      groupWait: 5m
      matchers:
      - matchType: "="
        name: paging
        value: "false"
      receiver: kubecause-digest
      repeatInterval: 24h
    - groupBy:
      - cluster
      - team
      - severity
      - alertname
      - finding
      matchers:
      - matchType: "="
        name: severity
        value: critical
      receiver: kubecause-pager
      repeatInterval: 4h
