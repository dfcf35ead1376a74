# shellcheck shell=bash
rolled_out miswired deployment/stock
apply_later
kubectl -n miswired scale deployment/stock --replicas 0
rolled_out miswired deployment/shop
