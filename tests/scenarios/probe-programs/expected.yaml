# The kubelet ignores a liveness probe that it cannot run, so that pod is ready. The last probe runs, but too slowly.
lab: running
findings:
  - cause: probe_misconfigured
    object: Deployment programs/distroless
    subject: distroless
    severity: critical
    twin: Deployment well/web
    says: [does not have curl]
  - cause: probe_misconfigured
    object: Deployment programs/unguarded
    subject: unguarded
    severity: info
    twin: Deployment well/web
    says: [a whole command line, ignores this probe]
  - cause: readiness_probe_failing
    object: Deployment programs/slow
    subject: slow
    severity: critical
    never_says: [may contribute]
    twin: Deployment well/web
    says: [it times out, within 1s, timeoutSeconds]
when_blind:
  - {cause: readiness_probe_failing, object: Deployment programs/distroless, subject: distroless, severity: critical}
