# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.
groups:
  - name: kubecause-all-causes
    interval: 15s
    rules:
      - alert: KubecauseFinding
        expr: |
          # It is older than its wait,
          min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            time() + 5 - timestamp(kubecause_finding_since_timestamp_seconds{severity!="info"})
            and timestamp(kubecause_finding_since_timestamp_seconds{severity!="info"}) - kubecause_finding_since_timestamp_seconds{severity!="info"}
              > on (cause) group_left () (
                max by (cause) (kubecause_cause_wait_seconds)
                or 300 * group by (cause) (kubecause_finding_since_timestamp_seconds{severity!="info"}))
          )
          # or it is firing and not over, even if the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            (90 * present_over_time(kubecause_finding_since_timestamp_seconds{severity!="info"}[90s])
              or 90 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{severity!="info"}[90s]))
              and on (cluster, finding) ALERTS{alertname="KubecauseFinding", alertstate="firing"}
            or (1320 * present_over_time(kubecause_finding_since_timestamp_seconds{severity!="info"}[1320s])
              or 1320 * present_over_time(kubecause_left_out_finding_since_timestamp_seconds{severity!="info"}[1320s]))
              and on (cluster, finding, severity) ALERTS{alertname="KubecauseFinding", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        annotations:
          summary: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.summary}}{{else}}{{$labels.cause}}: {{$labels.kind}} {{$labels.name}}{{end}}
          description: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{with .Labels.rollout}}{{.}}.
            {{end}}{{with .Labels.holds_up}}It holds up {{.}}.
            {{end}}{{.Labels.advice}}:
            {{.Labels.command}}{{else}}See the evidence and the fix:
            kubecause diagnose{{end}}
          command: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.command}}{{else}}kubecause diagnose{{end}}
          changed: |-
            {{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,cluster=%q}[%.0fs]))` $labels.finding (or $labels.cluster "") $value|query}}{{.Labels.changed}}{{end}}
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}{{with $labels.namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}
          runbook_url: |-
            http://localhost:9797/runbooks/{{$labels.cause}}
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.namespace}}&var-namespace={{.}}{{end}}
  - name: kubecause-health
    interval: 30s
    rules:
      - alert: KubecauseTeamHeldUp
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash, outage_summary, severity) (max_over_time((
            time() * (present_over_time(kubecause_outage_team_info[30s])
              and kubecause_outage_team_info)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
          # Or it is firing, and the cap now leaves it out.
          or min without (instance, job, pod, container, endpoint, service, node, pod_template_hash, outage_summary, severity) (
            90 * present_over_time(kubecause_left_out_outage_team_info[90s])
              and on (cluster, finding, outage_audience) ALERTS{alertname="KubecauseTeamHeldUp", alertstate="firing"}
            or 1320 * present_over_time(kubecause_left_out_outage_team_info[1320s])
              and on (cluster, finding, outage_audience) ALERTS{alertname="KubecauseTeamHeldUp", alertstate="firing"}
              unless on (cluster) max_over_time(kubecause_ready_seconds[90s]) > 120
          )
        for: 150s
        labels:
          severity: "warning"
        annotations:
          summary: |-
            {{ $info := printf `kubecause_outage_team_info{finding=%q,outage_audience=%q,cluster=%q}` $labels.finding $labels.outage_audience (or $labels.cluster "") }}{{ range printf `topk(1, %s)` $info | query }}{{ .Labels.outage_summary }}{{ else }}{{ range printf `topk(1, max_over_time(timestamp(%s)[30m:15s]))` $info | query }}{{ .Labels.outage_summary }}{{ else }}An outage ({{ $labels.cause }}) holds up workloads with {{ $labels.outage_audience }}{{ end }}{{ end }}
          description: |-
            The outage has its own alert, so there may be nothing for you to do. To see it, and its fix:
            kubecause diagnose
          command: |-
            kubecause diagnose
          finding_url: |-
            http://localhost:9797/findings/{{$labels.finding}}
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseTeamHeldUp
          dashboard_url: |-
            http://localhost:3000/d/kubecause-outages?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}{{with $labels.team}}&var-team={{urlquery .}}{{end}}
      - alert: KubecauseAbsent
        expr: |
          group by (cluster, kubecause_install) (last_over_time(kubecause_ready_seconds[6h]))
          unless on (cluster) (
            kubecause_ready_seconds > 0 or (kubecause_ready_seconds and kubecause_ready_seconds offset 2m)
          )
          or absent_over_time(kubecause_ready_seconds[6h])
        for: 10m
        labels:
          severity: "critical"
        annotations:
          summary: |-
            kubecause is not being scraped, so no new fault will alert
          description: |-
            See whether it runs or keeps restarting. If it is well, look at Prometheus' targets:
            kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          command: |-
            kubectl get pods --all-namespaces --selector app.kubernetes.io/name=kubecause
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseAbsent
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecauseBlind
        expr: |
          min without (source) (max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_source_partly_up{source=~"pods|namespaces"}[2m])
            or max_over_time(kubecause_source_up{source=~"pods|namespaces"}[2m])
            or ((
              last_over_time(kubecause_source_partly_up{source=~"pods|namespaces"}[20m])
              or last_over_time(kubecause_source_up{source=~"pods|namespaces"}[20m])
            ) unless on (cluster) kubecause_ready_seconds)
          )) == 0
        for: 10m
        labels:
          severity: "critical"
        annotations:
          summary: |-
            kubecause cannot see pods or namespaces, so new faults may not page
          description: |-
            Ask it why:
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          command: |-
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseBlind
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecausePartlyBlind
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_source_up[2m])
            or (last_over_time(kubecause_source_up[20m]) unless on (cluster) kubecause_ready_seconds)
          ) == 0
          unless (
            max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(kubecause_source_up{source=~"pods|namespaces"}[20m]))
            unless max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (last_over_time(kubecause_source_partly_up[20m]))
          )
        for: 15m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            kubecause cannot read {{ $labels.source }}, so some faults will go unexplained
          description: |-
            Ask it why:
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          command: |-
            curl -s http://localhost:9797/api/v1/findings | jq .blind
          runbook_url: |-
            http://localhost:9797/runbooks/KubecausePartlyBlind
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecauseFindingsLeftOut
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (max_over_time((
            time() * (present_over_time(kubecause_findings_left_out{paging="true"}[30s])
              and kubecause_findings_left_out)
          )[20m:30s]))
          > on (cluster) group_left () clamp_min(max by (cluster) (max_over_time((
            time() * (max_over_time(kubecause_ready_seconds[30s]) > bool 120)
          )[20m:30s])) - 90, 0)
        for: 5m
        annotations:
          summary: |-
            There are over 1,000 faults at once, and only the worst get an alert of their own
          description: |-
            Alerts that are firing stay until their fault is fixed. To list all faults:
            kubecause diagnose
          command: |-
            kubecause diagnose
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseFindingsLeftOut
          dashboard_url: |-
            http://localhost:3000/d/kubecause-overview?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
      - alert: KubecauseSeriesDropped
        expr: |
          max without (instance, job, pod, container, endpoint, service, node, pod_template_hash) (
            max_over_time(kubecause_series_dropped{metric!~".+_headroom_pods"}[2m])
            or (last_over_time(kubecause_series_dropped{metric!~".+_headroom_pods"}[20m])
              unless on (cluster) kubecause_ready_seconds)
          ) > 0
        for: 15m
        labels:
          paging: "false"
          severity: "warning"
        annotations:
          summary: |-
            kubecause has more series of {{ $labels.metric }} than its cap, and leaves the mildest out
          description: |-
            List all that is stuck:
            kubecause diagnose
          command: |-
            kubecause diagnose
          runbook_url: |-
            http://localhost:9797/runbooks/KubecauseSeriesDropped
          dashboard_url: |-
            http://localhost:3000/d/kubecause-exporter?from=now-3h&to=now{{with $labels.cluster}}&var-cluster={{urlquery .}}{{end}}
