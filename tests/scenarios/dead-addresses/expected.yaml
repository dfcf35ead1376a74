# Every pod is ready. One caller logs that a misspelt name and a wrong port fail, and another has silently got a new address.
# A quota keeps a Service out. The twin has an optional address that never existed.
lab: traffic
needs_logs_or_taps: true
findings:
  - cause: called_service_missing
    object: Service misdialled/ordres
    severity: warning
    certainty: confirmed
    affects: [Deployment misdialled/web]
    twin: Deployment misdialled/docs
    says: [variable UPSTREAM_URL, the name of ordres does not resolve, "set env deployment/web -c app UPSTREAM_URL=http://orders"]
  - cause: called_port_missing
    object: Service misdialled/stock
    subject: "15461"
    severity: warning
    certainty: confirmed
    affects: [Deployment misdialled/web]
    twin: Service misdialled/orders
    says: [Port 15461 is that of its pods, "STOCK_ADDR=stock:80"]
  - cause: called_service_missing
    object: Service misdialled/sales
    severity: warning
    certainty: likely
    affects: [Deployment misdialled/billing]
    says: ["In revision 1 of Deployment misdialled/billing, BACKEND_ADDR named orders:80", "BACKEND_ADDR=orders:80"]
  - cause: quota_exceeded
    object: ResourceQuota crammed/objects
    subject: services
    severity: warning
    certainty: likely
    affects: [Deployment crammed/teller]
    says: [Deployment crammed/vault has no Service crammed/vault, expose deployment/vault --name vault --port 8200]
