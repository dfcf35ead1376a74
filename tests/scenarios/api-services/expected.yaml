# Three APIs are down: one uninstalled, one on a wrong port, one behind a pod without a volume. Each holds up a namespace's deletion.
lab: services
stand_in: the servers, which answer discovery and nothing else
fix: true
findings:
  - cause: api_service_orphaned
    object: APIService v1.uploads.example
    severity: warning
    certainty: confirmed
    affects: [APIService v1beta1.uploads.example, Namespace doomed]
    twin: APIService v1.usage.example
    says: [kubectl delete apiservice/v1.uploads.example apiservice/v1beta1.uploads.example]
  - cause: api_service_unreachable
    object: APIService v1.prices.example
    severity: warning
    certainty: confirmed
    affects: [Namespace doomed]
    twin: APIService v1.usage.example
    says: [it calls port 8443]
  - cause: storage_class_missing
    object: StorageClass catalog-ssd
    severity: critical
    affects:
      - PersistentVolumeClaim aggregated/catalog
      - Deployment aggregated/catalog
      - APIService v1.catalog.example
      - Namespace doomed
    twin: APIService v1.usage.example
survives_without_events: true
