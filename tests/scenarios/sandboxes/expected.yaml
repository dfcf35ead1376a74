# One runtime handler has a network with a single address. The other is not installed.
lab: running
findings:
  - cause: pod_addresses_exhausted
    object: Node node-a
    severity: warning
    affects: [Deployment sandboxes/crowd]
    twin: Deployment well/web
    says: [no IP addresses available, max pods]
  - cause: sandbox_failing
    object: Deployment sandboxes/isolated
    severity: critical
    twin: Deployment well/web
    says: [a runtime that their node does not have]
