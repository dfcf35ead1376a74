# shellcheck shell=bash
until_refused stale 'must specify'
kubectl -n stale patch quota compute --subresource status -p '{"status": {"used": {"requests.memory": "1000Mi"}}}'
apply_later
