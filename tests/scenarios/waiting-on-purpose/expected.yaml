# A queued Job, a filler pod and a claim that no pod wants. The pods are measured, and nothing is reported.
findings: []
metrics:
  pod_pending_seconds{namespace="queued",workload_kind="Job",workload="nightly",stage="gate"}: [1, 3600]
  pvc_unbound_seconds{namespace="queued"}: null
an_hour_later: []
