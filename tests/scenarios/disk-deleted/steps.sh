# shellcheck shell=bash
rolled_out ledger statefulset/db
volume=$(kubectl -n ledger get pvc data-db-0 -o jsonpath='{.spec.volumeName}')
kubectl -n ledger scale statefulset/db --replicas 0
is_detached() { ! kubectl get volumeattachments | grep "$volume"; }
until_ok is_detached
kubectl label pv "$volume" lab.invalid/disk=deleted
kubectl -n ledger scale statefulset/db --replicas 1
