# shellcheck shell=bash
rolled_out finalized statefulset/db
bound finalized old
kubectl -n finalized patch pod/db-0 -p '{"metadata": {"finalizers": ["example.com/drain"]}}'
kubectl -n finalized patch pvc/old -p '{"metadata": {"finalizers": ["example.com/backup"]}}'
kubectl -n finalized patch pvc/kept -p '{"metadata": {"finalizers": ["example.com/backup"]}}'
kubectl -n finalized delete pod/db-0 pvc/old --wait=false
kubectl delete namespace retired --wait=false
