# A DaemonSet has no condition to say so, only events.
lab: scheduling
findings:
  - cause: pod_security_refuses
    object: DaemonSet guarded/agent
    severity: critical
    says: ['level baseline: host namespaces and privileged']
    twin: Deployment guarded/plain
