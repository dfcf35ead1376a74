# Its Prometheus ignores what lacks the name of its own Helm release. The chart finds that name by itself if it can ask the
# cluster, so this file is for tools that only render, such as Argo CD. `helm list -A` shows yours.
monitoring:
  operator: prometheus
  labels:
    release: kube-prometheus-stack
