# shellcheck shell=bash
rolled_out untidy-services deployment/api
apply_later
rolled_out untidy-services deployment/web
ended=$(date -u -d '30 days ago' +%FT%TZ)
kubectl -n untidy-services patch job/import --subresource status --type merge --patch-file /dev/stdin <<YAML
status:
  startTime: "$ended"
  failed: 7
  conditions:
    - {type: FailureTarget, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "$ended"}
    - {type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: "$ended"}
YAML
