# A deliberate ban pages nobody, and has a headroom of exactly 0.
findings: []
metrics:
  quota_headroom{namespace="ingress",resource="services.loadbalancers"}: [0, 0]
  quota_headroom_ratio{namespace="ingress",resource="services.loadbalancers"}: [0, 0]
  quota_headroom{namespace="ingress",resource="requests.cpu"}: [0.97, 0.97]
  quota_headroom{namespace="ingress",resource="requests.storage"}: [499122176, 499122176]
