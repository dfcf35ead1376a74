# shellcheck shell=bash
rolled_out misdialled deployment/billing
kubectl -n misdialled set env deployment/billing BACKEND_ADDR=sales:80

is_refused() { { kubectl -n crammed expose deployment/vault --dry-run=server 2>&1 || true; } | grep 'exceeded quota'; }
until_ok is_refused
