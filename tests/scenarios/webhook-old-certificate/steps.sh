# shellcheck shell=bash
serve_webhook 8452 hook.renewed.svc validatingwebhookconfiguration/hook.renewed.example
rolled_out renewed deployment/hook
serve_webhook 8453 hook.renewed.svc validatingwebhookconfiguration/hook.renewed.example
kubectl -n renewed patch configmap server -p '{"data": {"port": "8453"}}'
until_refused renewed-apps x509
apply_later
