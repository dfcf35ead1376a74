# shellcheck shell=bash
until_ok kubectl -n raised wait --for jsonpath=.status.used.pods=0 quota/compute --timeout 1s
object_event raised batch/v1 Job report job-controller Warning FailedCreate \
  "Error creating: pods is forbidden: exceeded quota: compute, requested: pods=1, used: pods=0, limited: pods=0"
