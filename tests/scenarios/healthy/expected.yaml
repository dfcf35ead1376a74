# An install, a slow start, rollouts, a scale-up, a finished Job and a scale to zero, with a webhook that is
# briefly dead and refuses pods meanwhile. No moment of it may give a finding above info.
findings: []
metrics:
  pod_pending_seconds{namespace="healthy"}: null
  pod_wait_duration_seconds_count{stage="init"}: [4, 999]
  pod_wait_duration_seconds_sum{stage="init"}: [8, 9999]
an_hour_later: []
