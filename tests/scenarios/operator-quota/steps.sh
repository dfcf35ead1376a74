# shellcheck shell=bash
until_ok kubectl -n knative-serving-ingress wait --for jsonpath=.status.used quota/loadbalancer-quota --timeout 1s
ready_knative knative-serving '{config: {token: hunter2}}'
apply_later
