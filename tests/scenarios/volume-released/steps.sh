# shellcheck shell=bash
apply_later
rolled_out reinstalled deployment/db
kubectl delete -f manifest.yaml --selector step=later
kubectl wait pv/reinstalled-data --for jsonpath='{.status.phase}'=Released --timeout 180s
apply_later
