# The exporter, with its ServiceMonitor, PrometheusRules and dashboards. It needs the Prometheus operator's CRDs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../exporter, monitoring.yaml, dashboards.yaml]
