# As when the kubelet and the runtime use different cgroup drivers: unrelated pods restart, and the events are Normal.
lab: running
stand_in: the node, its pods' status and their events
findings:
  - cause: runtime_restarts_pods
    object: Node restless-1
    severity: critical
    certainty: likely
    affects: [Deployment restarts/dns, Deployment restarts/proxy]
    twin: DaemonSet well/agent
    says: [SystemdCgroup = true]
when_blind:
  - {cause: container_crashing, object: Deployment restarts/dns, subject: app, severity: critical}
  - {cause: container_crashing, object: Deployment restarts/proxy, subject: app, severity: critical}
