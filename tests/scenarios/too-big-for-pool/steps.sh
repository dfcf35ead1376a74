# shellcheck shell=bash
rolled_out pool daemonset/agent
apply_later
pod_event pool karpenter Warning FailedScheduling \
  "Failed to schedule pod, incompatible with nodepool default, no instance type satisfied resources (no instance type has enough resources)"
