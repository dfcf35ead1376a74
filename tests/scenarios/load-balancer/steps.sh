# shellcheck shell=bash
kubectl -n exposed patch service/served --subresource status -p '{"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}}'
warn_about exposed service/public SyncLoadBalancerFailed \
  'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
