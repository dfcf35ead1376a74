# A whole Alertmanager configuration. To add it to yours, copy the one entry of `routes`, the
# receivers, the inhibit rules and the template. The receivers do nothing until you fill them in.
templates: [kubecause.tmpl]

route:
  receiver: kubecause-chat
  routes:
    - matchers: ['alertname =~ "Kubecause.+"']
      # Warnings in the namespaces that may page: one message for each team.
      receiver: kubecause-chat
      group_by: [cluster, team, severity]
      group_wait: 10s
      group_interval: 1m
      repeat_interval: 12h
      routes:
        # The team has the finding's own alert. These two are only there to inhibit.
        - matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'root_elsewhere = "false"']
          receiver: kubecause-silent
        - matchers: ['alertname = "KubecauseMutesStockAlerts"']
          receiver: kubecause-silent
        - matchers: ['paging = "false"']
          receiver: kubecause-digest
          group_wait: 5m
          group_interval: 12h
          repeat_interval: 24h
        # The outage has paged once. Each team that it holds up gets one message of its own.
        - matchers: ['alertname = "KubecauseTeamHeldUp"', 'severity = "warning"']
          receiver: kubecause-chat
          group_by: [cluster, team, severity, alertname, finding]
        # One page for each fault, so that a second one cannot hide in an acknowledged incident.
        - matchers: ['severity = "critical"']
          receiver: kubecause-pager
          group_by: [cluster, team, severity, alertname, finding]
          repeat_interval: 4h

receivers:
  - name: kubecause-pager
    # pagerduty_configs:
    #   - routing_key_file: /etc/alertmanager/pagerduty-key
    #     description: '{{ template "kubecause.title" . }}'
    #     details: {firing: '{{ template "kubecause.text" . }}'}
  - name: kubecause-chat
    # slack_configs:
    #   - api_url_file: /etc/alertmanager/slack-url
    #     title: '{{ template "kubecause.slack.title" . }}'
    #     text: '{{ template "kubecause.slack.text" . }}'
  - name: kubecause-digest
  - name: kubecause-silent

inhibit_rules:
  # A finding that has become worse.
  - source_matchers: ['alertname =~ "Kubecause.+"', 'severity = "critical"', 'finding =~ ".+"']
    target_matchers: ['severity = "warning"']
    equal: [cluster, alertname, finding]
  - source_matchers: ['alertname = "KubecauseBlind"']
    target_matchers: ['alertname = "KubecausePartlyBlind"']
    equal: [cluster, kubecause_install]
  - source_matchers: ['alertname = "KubecauseTeamHeldUp"', 'team =~ ".+"']
    target_matchers: ['alertname = "KubecauseWorkloadHeldUp"']
    equal: [cluster, team, finding]
  # The stock alerts that a finding explains. These need `--enable mutes_stock_alerts`.
  # A finding that pages mutes them whatever their severity. One that goes to the chat mutes only mild ones.
  - source_matchers: ['alertname = "KubecauseMutesStockAlerts"', 'urgency = "critical"']
    target_matchers: [&of-pods 'alertname =~ "Kube(PodCrashLooping|PodNotReady|ContainerWaiting)"', 'pod =~ ".+"']
    equal: &pod [cluster, namespace, pod]
  - source_matchers: ['alertname = "KubecauseMutesStockAlerts"']
    target_matchers: [*of-pods, 'pod =~ ".+"', &mild 'severity =~ "warning|info"']
    equal: *pod
  - source_matchers: ['alertname = "KubecauseMutesStockAlerts"', 'urgency = "critical"', 'kind != "Pod"']
    target_matchers:
      - &of-workloads 'alertname =~ "Kube(Deployment(ReplicasMismatch|RolloutStuck)|StatefulSet(ReplicasMismatch|UpdateNotRolledOut)|DaemonSet(RolloutStuck|NotScheduled)|Job(NotCompleted|Failed))"'
    equal: &workload [cluster, namespace, deployment, statefulset, daemonset, job_name]
  - source_matchers: ['alertname = "KubecauseMutesStockAlerts"', 'kind != "Pod"']
    target_matchers: [*of-workloads, *mild]
    equal: *workload
  - source_matchers: ['alertname = "KubecauseMutesStockAlerts"', 'urgency = "critical"']
    target_matchers: [&of-nodes 'alertname =~ "KubeNode(NotReady|Unreachable)"', 'node =~ ".+"']
    equal: [cluster, node]
  - source_matchers: ['alertname = "KubecauseMutesStockAlerts"']
    target_matchers: [*of-nodes, 'node =~ ".+"', *mild]
    equal: [cluster, node]
  # The same for workloads alone, with `--enable workload_held_up`.
  - source_matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'paging = "true"', 'workload_kind =~ "Deployment|StatefulSet|DaemonSet|Job"']
    target_matchers: [*of-workloads, *mild]
    equal: *workload
