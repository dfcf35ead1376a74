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
        # The team has the finding's own alert. This one is only there to inhibit.
        - matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'root_elsewhere = "false"']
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
  # The stock alerts for a workload that a finding explains. These need `--enable workload_held_up`.
  - source_matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'deployment =~ ".+"']
    target_matchers: ['alertname =~ "KubeDeployment(ReplicasMismatch|RolloutStuck)"']
    equal: [cluster, namespace, deployment]
  - source_matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'statefulset =~ ".+"']
    target_matchers: ['alertname =~ "KubeStatefulSet(ReplicasMismatch|UpdateNotRolledOut)"']
    equal: [cluster, namespace, statefulset]
  - source_matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'daemonset =~ ".+"']
    target_matchers: ['alertname =~ "KubeDaemonSet(RolloutStuck|NotScheduled)"']
    equal: [cluster, namespace, daemonset]
  - source_matchers: ['alertname = "KubecauseWorkloadHeldUp"', 'job_name =~ ".+"']
    target_matchers: ['alertname = "KubeJobNotCompleted"']
    equal: [cluster, namespace, job_name]
