# shellcheck shell=bash
rolled_out kafka statefulset/zookeeper
volume=$(kubectl -n kafka get pvc data-zookeeper-0 -o jsonpath='{.spec.volumeName}')
kubectl delete pv "$volume" --wait=false
kubectl patch pv "$volume" -p '{"metadata": {"finalizers": null}}'
kubectl -n kafka delete pod zookeeper-0
