# shellcheck shell=bash
kubectl -n exposed patch service/served --subresource status -p '{"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.1"}]}}}'
warn_about exposed service/public SyncLoadBalancerFailed \
  'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
until_ok kubectl -n exposed wait endpointslice --selector kubernetes.io/service-name=served \
  --for jsonpath='{.endpoints[0].conditions.ready}'=true
# It has no finding yet, so nothing else waits for the recorder to see that.
sleep 3
