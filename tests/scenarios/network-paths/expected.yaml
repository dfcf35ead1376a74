# Every Service works, and its callers do not get there: for policies, for their own DNS settings, or for their node.
lab: traffic
stand_in: the errors that an enforced policy would cause, and a node whose proxy is down
needs_logs_or_taps: true
findings:
  - cause: network_policy_denies_call
    object: NetworkPolicy guarded/db-in
    severity: warning
    certainty: confirmed
    affects: [Deployment guarded/api]
    twin: Deployment guarded/reports
    says: [does not let Deployment guarded/api reach Service guarded/db on port 80, "TCP 8080, and not the Service's 80"]
  - cause: network_policy_denies_dns
    object: NetworkPolicy guarded/worker-out
    severity: critical
    certainty: likely
    affects: [Deployment guarded/worker]
    twin: Deployment guarded/reports
    says: [cannot resolve the name of db, '{"port":53,"protocol":"UDP"}']
  - cause: network_policy_may_deny
    object: NetworkPolicy guarded-ops/only-dns
    severity: info
    affects: [Deployment guarded-ops/audit]
    twin: Deployment guarded/reports
    says: [The other end denies it too, allow-egress-audit-to-db-8080]
  - cause: cluster_dns_bypassed
    object: Deployment guarded/agent
    severity: critical
    twin: Deployment guarded/reports
    says: [its dnsPolicy Default has it ask its node's name servers]
  - cause: node_cannot_reach_services
    object: Node cut-off-1
    severity: critical
    certainty: likely
    affects: [Deployment cut-off/cart, Deployment cut-off/search]
    twin: Deployment cut-off/store
when_blind:
  - {cause: readiness_probe_failing, object: Deployment guarded/worker, subject: app, severity: critical}
  - {cause: readiness_probe_failing, object: Deployment guarded/agent, subject: app, severity: critical}
  - {cause: container_crashing, object: Deployment cut-off/cart, subject: app, severity: critical}
  - {cause: container_crashing, object: Deployment cut-off/search, subject: app, severity: critical}
