# shellcheck shell=bash
object_event openshift batch/v1 Job migrate job-controller Warning FailedCreate \
  "Error creating: pods \\\"migrate-\\\" is forbidden: unable to validate against any security context constraint: [provider restricted-v2: .containers[0].runAsUser: Invalid value: 1000: must be in the ranges: [1000700000, 1000709999]]"
