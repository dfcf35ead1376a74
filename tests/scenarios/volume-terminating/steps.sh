# shellcheck shell=bash
rolled_out queue statefulset/broker
kubectl delete pv broker-disk --wait=false
