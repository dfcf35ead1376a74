# shellcheck shell=bash
# No pod can start without this ConfigMap, which the last webhook would refuse.
until_ok kubectl -n functions get configmap kube-root-ca.crt
apply_later
