# shellcheck shell=bash
DENIAL='the image is not signed' serve_webhook 8451 10.99.0.1 validatingwebhookconfiguration/images.ruled.example
until_refused ruled 'set a team label'
denied() { { kubectl -n ruled run probe --image none --labels team=shadow --dry-run=server 2>&1 || true; } | grep 'not signed'; }
until_ok denied
apply_later
