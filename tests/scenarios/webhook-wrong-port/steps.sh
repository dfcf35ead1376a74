# shellcheck shell=bash
serve_webhook 8451 hook.misdialled.svc validatingwebhookconfiguration/hook.misdialled.example
rolled_out misdialled deployment/hook
until_refused misdialled-apps 'no service port'
apply_later
