# shellcheck shell=bash
pressed() { kubectl get node tainted-disk -o jsonpath='{.spec.taints}' | grep disk-pressure; }
until_ok pressed
apply_later
