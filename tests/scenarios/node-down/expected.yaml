# Its pods turn unready with it, and neither they nor their probes are at fault.
stand_in: the node and its pods' status
findings:
  - cause: unexplained
    object: Node edge-1
    severity: critical
    affects: [DaemonSet edge/agent, Deployment edge/proxy]
