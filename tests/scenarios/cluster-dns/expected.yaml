# The cluster's DNS is scaled to zero, and a new pod that must look up a Service does not become ready.
lab: work
stand_in: the DNS server, and a caller that waits for it
findings:
  - cause: cluster_dns_down
    object: Service openshift-dns/dns-default
    severity: critical
    affects: [Deployment lookups/front]
    twin: Service lookups/db
    says: [The cluster's DNS is down, is scaled to zero, "Probably as a result: Container app of Deployment lookups/front"]
    never_says: [its log names]
when_blind:
  - {cause: readiness_probe_failing, object: Deployment lookups/front, subject: app, severity: critical}
