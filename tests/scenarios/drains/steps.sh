# shellcheck shell=bash
kubectl -n draining wait deployments --all --for condition=Available --timeout 180s
apply_later
sleep 2
kubectl cordon closed-1
kubectl drain draining-1 --ignore-daemonsets --timeout 15m >"$LAB/logs/drain.log" 2>&1 </dev/null &
