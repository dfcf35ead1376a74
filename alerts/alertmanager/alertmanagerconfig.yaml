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
    - team
    - finding
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseTeamHeldUp
    - matchType: =~
      name: team
      value: .+
    targetMatch:
    - matchType: "="
      name: alertname
      value: KubecauseWorkloadHeldUp
  - equal:
    - cluster
    - namespace
    - pod
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseMutesStockAlerts
    - matchType: "="
      name: urgency
      value: critical
    targetMatch:
    - matchType: =~
      name: alertname
      value: Kube(PodCrashLooping|PodNotReady|ContainerWaiting)
    - matchType: =~
      name: pod
      value: .+
  - equal:
    - cluster
    - namespace
    - pod
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseMutesStockAlerts
    targetMatch:
    - matchType: =~
      name: alertname
      value: Kube(PodCrashLooping|PodNotReady|ContainerWaiting)
    - matchType: =~
      name: pod
      value: .+
    - matchType: =~
      name: severity
      value: warning|info
  - equal:
    - cluster
    - namespace
    - deployment
    - statefulset
    - daemonset
    - job_name
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseMutesStockAlerts
    - matchType: "="
      name: urgency
      value: critical
    - matchType: "!="
      name: kind
      value: Pod
    targetMatch:
    - matchType: =~
      name: alertname
      value: >-
        Kube(Deployment(ReplicasMismatch|RolloutStuck)|StatefulSet(ReplicasMismatch|UpdateNotRolledOut)|DaemonSet(RolloutStuck|NotScheduled)|Job(NotCompleted|Failed))
  - equal:
    - cluster
    - namespace
    - deployment
    - statefulset
    - daemonset
    - job_name
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseMutesStockAlerts
    - matchType: "!="
      name: kind
      value: Pod
    targetMatch:
    - matchType: =~
      name: alertname
      value: >-
        Kube(Deployment(ReplicasMismatch|RolloutStuck)|StatefulSet(ReplicasMismatch|UpdateNotRolledOut)|DaemonSet(RolloutStuck|NotScheduled)|Job(NotCompleted|Failed))
    - matchType: =~
      name: severity
      value: warning|info
  - equal:
    - cluster
    - node
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseMutesStockAlerts
    - matchType: "="
      name: urgency
      value: critical
    targetMatch:
    - matchType: =~
      name: alertname
      value: KubeNode(NotReady|Unreachable)
    - matchType: =~
      name: node
      value: .+
  - equal:
    - cluster
    - node
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseMutesStockAlerts
    targetMatch:
    - matchType: =~
      name: alertname
      value: KubeNode(NotReady|Unreachable)
    - matchType: =~
      name: node
      value: .+
    - matchType: =~
      name: severity
      value: warning|info
  - equal:
    - cluster
    - namespace
    - deployment
    - statefulset
    - daemonset
    - job_name
    sourceMatch:
    - matchType: "="
      name: alertname
      value: KubecauseWorkloadHeldUp
    - matchType: "="
      name: paging
      value: "true"
    - matchType: =~
      name: workload_kind
      value: Deployment|StatefulSet|DaemonSet|Job
    targetMatch:
    - matchType: =~
      name: alertname
      value: >-
        Kube(Deployment(ReplicasMismatch|RolloutStuck)|StatefulSet(ReplicasMismatch|UpdateNotRolledOut)|DaemonSet(RolloutStuck|NotScheduled)|Job(NotCompleted|Failed))
    - matchType: =~
      name: severity
      value: warning|info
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
    - matchers:
      - matchType: "="
        name: alertname
        value: KubecauseMutesStockAlerts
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
        name: alertname
        value: KubecauseTeamHeldUp
      - matchType: "="
        name: severity
        value: warning
      receiver: kubecause-chat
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
