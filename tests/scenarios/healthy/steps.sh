# shellcheck shell=bash
serve_webhook 8442 hook.installing.svc validatingwebhookconfiguration/hook.installing.example
apply_later
until_refused healthy 'failed calling webhook'
kubectl -n healthy rollout restart deployment/web
rolled_out installing deployment/hook
rolled_out healthy deployment/web
rolled_out healthy statefulset/db
kubectl -n healthy wait --for condition=Complete job/once --timeout 180s
kubectl -n healthy rollout restart deployment/web statefulset/db
kubectl -n healthy scale deployment/web --replicas 3
rolled_out healthy deployment/web
rolled_out healthy statefulset/db
kubectl -n installing rollout restart deployment/hook
rolled_out installing deployment/hook
