# shellcheck shell=bash
serve_webhook 8450 hook.guarded.svc validatingwebhookconfiguration/hook.guarded.example
rolled_out guarded deployment/hook
apply_later
rolled_out guarded-apps deployment/web
