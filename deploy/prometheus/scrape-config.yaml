# For a Prometheus without an operator. Its service account must be allowed to list and watch the pods of this namespace.
scrape_configs:
  - job_name: kubecause
    # `namespace` is that of the stuck object. No target label says where the exporter itself runs.
    honor_labels: true
    scrape_interval: 15s
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [kubecause]
        selectors:
          - role: pod
            label: app.kubernetes.io/name=kubecause,app.kubernetes.io/component=exporter
            field: status.phase=Running
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name]
        regex: metrics
        action: keep
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: instance
