# shellcheck shell=bash
rolled_out apart daemonset/ingress
rolled_out apart statefulset/two
apply_later
