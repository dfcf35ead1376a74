# shellcheck shell=bash
rolled_out guarded deployment/db
apply_later

# A failure within 30 seconds of a Service's first endpoint would be put down to that.
rolled_out cut-off deployment/store
sleep 35
for call in cart:stock search:prices; do
  now=$(date -u +%FT%TZ)
  address=$(kubectl -n cut-off get service "${call#*:}" -o jsonpath='{.spec.clusterIP}')
  run="{reason: Error, exitCode: 1, startedAt: '$now', finishedAt: '$now', message: 'panic: dial tcp $address:80: i/o timeout'}"
  stop_container cut-off "${call%:*}" "{waiting: {reason: CrashLoopBackOff}}, restartCount: 3, lastState: {terminated: $run}"
done
