# shellcheck shell=bash
serve_registry 5004
serve_registry 5005
for app in tenant cache queue relay survivor; do rolled_out sharing deployment/$app; done
apply_later

# The machine restarts, and only one of its four pods is ready again.
sleep 1 # Timestamps are whole seconds, and the pods must be older.
now=$(date -u +%FT%TZ)
for app in survivor cache queue relay; do
  if [[ $app == survivor ]]; then ready=True; else ready=False; fi
  kubectl -n sharing patch "$(kubectl -n sharing get pods -l app=$app -o name)" --subresource status --patch-file /dev/stdin <<YAML
status:
  conditions: [{type: Ready, status: "$ready", lastTransitionTime: "$now"}]
  containerStatuses:
    - name: app
      image: lab.invalid/busybox:1
      ready: ${ready,}
      started: true
      restartCount: 1
      state: {running: {startedAt: "$now"}}
      lastState: {terminated: {reason: Unknown, exitCode: 255, startedAt: "$now", finishedAt: "$now"}}
YAML
done
