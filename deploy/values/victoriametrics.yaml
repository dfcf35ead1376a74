# The VictoriaMetrics operator's own resources. It could convert a ServiceMonitor and PrometheusRules instead, but by default
# its copies would outlive an uninstall.
monitoring:
  operator: victoriametrics
