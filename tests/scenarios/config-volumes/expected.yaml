# Only events tell of these. A ConfigMap that is wanted as a volume, projected or not, is one finding.
lab: running
findings:
  - cause: config_missing
    object: ConfigMap mounts/routes
    severity: critical
    affects: [Deployment mounts/proxy, Deployment mounts/gateway]
    twin: Deployment well/configured
    says: [get configmaps]
  - cause: config_key_missing
    object: ConfigMap mounts/settings
    subject: app.yaml
    severity: critical
    twin: Deployment well/configured
    says: [has no key app.yaml]
