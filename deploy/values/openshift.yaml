# OpenShift's user-workload monitoring, which must be turned on. Install into a namespace that does not begin with openshift-.
monitoring:
  operator: prometheus
  detectLabels: false
  # It overwrites `namespace` with the exporter's own, so the object's arrives under this name.
  namespaceLabel: exported_namespace
serviceMonitor:
  honorLabels: false
  allowTokenFile: false
# Kubelets' certificates have a CA of their own. To read them, copy that into a ConfigMap, and name it in caConfigMap.
kubelets:
  enabled: false
# It has no Grafana.
dashboards:
  enabled: false
