# shellcheck shell=bash
rolled_out openshift-dns deployment/dns
rolled_out lookups deployment/db
# An empty slice that was written sooner after its creation may never have had an endpoint.
sleep 122
kubectl -n openshift-dns scale deployment/dns --replicas 0
apply_later
