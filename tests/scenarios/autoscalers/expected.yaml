# Every pod is ready, and only one autoscaler works. The controller is the real one.
lab: work
stand_in: the node, and a metrics server that reads 30m of CPU for each container
survives_without_events: true
findings:
  - &request
    cause: autoscaler_request_missing
    object: Deployment scaled/unsized
    subject: shipper
    severity: warning
    certainty: confirmed
    affects: [HorizontalPodAutoscaler scaled/unsized]
    says: [missing request for cpu]
    twin: HorizontalPodAutoscaler scaled/sound
  - &target
    cause: autoscaler_target_missing
    object: HorizontalPodAutoscaler scaled/search
    severity: warning
    says: [If it is meant for Deployment scaled/search-api]
    twin: HorizontalPodAutoscaler scaled/sound
  - &shared
    cause: autoscalers_share_pods
    object: Deployment scaled/torn
    severity: warning
    says: [torn-a and torn-b]
    twin: HorizontalPodAutoscaler scaled/sound
  - &api
    cause: metrics_api_missing
    object: APIService v1beta1.external.metrics.k8s.io
    severity: warning
    affects: [HorizontalPodAutoscaler scaled/queue]
    says: [is not installed]
    twin: HorizontalPodAutoscaler scaled/sound
an_hour_later:
  - *request
  - *target
  - *shared
  - *api
  - cause: autoscaler_metric_unavailable
    object: HorizontalPodAutoscaler scaled/unread
    severity: warning
    says: [no reading of metric cpu]
    twin: HorizontalPodAutoscaler scaled/sound
  - cause: autoscaler_at_maximum
    object: HorizontalPodAutoscaler scaled/busy
    severity: warning
    says: [150% of the target, '{"spec":{"maxReplicas":3}}']
    twin: HorizontalPodAutoscaler scaled/sound
