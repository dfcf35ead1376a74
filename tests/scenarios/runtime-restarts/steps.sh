# shellcheck shell=bash
rolled_out restarts deployment/dns
rolled_out restarts deployment/proxy
now=$(date -u +%FT%TZ)
for pod in $(kubectl -n restarts get pods -o jsonpath='{.items[*].metadata.name}'); do
  tell_pod "$pod" 4 restarts kubelet Normal SandboxChanged 'Pod sandbox changed, it will be killed and re-created.'
  kubectl -n restarts patch pod "$pod" --subresource status --patch-file /dev/stdin <<YAML
status:
  conditions: [{type: Ready, status: "False", lastTransitionTime: "$now"}]
  containerStatuses:
    - name: app
      image: lab.invalid/busybox:1
      restartCount: 4
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {reason: Completed, exitCode: 0, startedAt: "$now", finishedAt: "$now"}}
YAML
done
