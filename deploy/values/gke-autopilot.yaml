# GKE Autopilot with Google's managed service for Prometheus. Autopilot refuses the tap.
monitoring:
  operator: google
# Samples are billed.
serviceMonitor:
  interval: 30s
# So are requests, and memory beyond the request is not always there to use.
resources:
  requests: {cpu: 100m, memory: 512Mi, ephemeral-storage: 64Mi}
  limits: {memory: 512Mi, ephemeral-storage: 64Mi}
dashboards:
  enabled: false
