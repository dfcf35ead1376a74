# An init container may take minutes, so this is measured at once and reported late.
findings: []
metrics:
  pod_pending_seconds{namespace="reports",workload_kind="Job",workload="export",stage="init"}: [1, 3600]
an_hour_later:
  - cause: unexplained
    object: Job reports/export
    severity: warning
    says: [waits for an init container, -c wait-for-db]
