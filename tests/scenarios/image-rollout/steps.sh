# shellcheck shell=bash
serve_registry 5002
rolled_out release deployment/api
kubectl -n release set image deployment/api api=127.0.0.1:5002/busybox:2
