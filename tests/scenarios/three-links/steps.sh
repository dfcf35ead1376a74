# shellcheck shell=bash
serve_webhook 8441 gate.policy.svc validatingwebhookconfiguration/gate.policy.example
until_refused shop 'failed calling webhook'
apply_later
