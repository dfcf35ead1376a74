# Every pod is ready, and five Services that one of them calls cannot work. It logs the failures of three.
lab: traffic
fix: true
findings:
  - cause: service_selects_nothing
    object: Service miswired/catalog
    severity: warning
    certainty: confirmed
    affects: [Deployment miswired/shop]
    twin: Service untidy-services/retired
    says: [app=catalgo, Deployment miswired/catalog has app=catalog, CATALOG_URL]
  - cause: service_wrong_target_port
    object: Service miswired/prices
    subject: "80"
    severity: warning
    affects: [Deployment miswired/shop]
    twin: Service untidy-services/hooks
    says: [targetPort 18112, serve port 18102]
  - cause: service_wrong_target_port
    object: Service miswired/reviews
    subject: "80"
    severity: warning
    certainty: confirmed
    affects: [Deployment miswired/shop]
    says: [targetPort web, no port of that name]
  - cause: service_wrong_protocol
    object: Service miswired/ledger
    subject: "80"
    severity: warning
    certainty: likely
    affects: [Deployment miswired/shop]
    twin: Service untidy-services/statsd
    says: [as UDP, port 18103 as TCP]
  - cause: service_scaled_to_zero
    object: Deployment miswired/stock
    severity: warning
    affects: [Deployment miswired/shop]
    twin: Deployment untidy-services/preview
    says: [Service miswired/stock has no endpoints]
survives_without_events: true
