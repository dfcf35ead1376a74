# shellcheck shell=bash
until_ok kubectl -n batch wait --for jsonpath=.status.readyReplicas=1 deployment/encoder
pod_event batch cluster-autoscaler Normal NotTriggerScaleUp \
  "pod didn't trigger scale-up: 12 node(s) didn't match Pod's node affinity/selector, 3 max node group size reached"
