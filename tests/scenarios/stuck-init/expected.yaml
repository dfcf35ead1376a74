# An init container may take minutes, so this is measured at once and reported late.
findings: []
metrics:
  pod_pending_seconds{namespace="reports",workload_kind="Job",workload="export",stage="init"}: [1, 3600]
an_hour_later:
  - cause: init_container_stuck
    object: Job reports/export
    subject: wait-for-db
    severity: warning
    twin: Deployment healthy/web
    says: [does not finish, -c wait-for-db]
