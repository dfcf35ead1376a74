# shellcheck shell=bash
serve_registry 5000
apply_later
for workload in deployment/{web,pulled,configured,gated} daemonset/agent; do rolled_out well "$workload"; done
kubectl -n well patch "$(kubectl -n well get pods -l app=gated -o name)" --subresource status \
  -p '{"status": {"conditions": [{"type": "lab.invalid/registered", "status": "True"}]}}'

all_ready() { kubectl -n well wait statefulset/manual --for 'jsonpath={.status.readyReplicas}=2' --timeout 180s; }
all_ready
kubectl -n well set env statefulset/manual VERSION=2
kubectl -n well delete pods -l app=manual
all_ready
kubectl taint node well-1 lab.invalid/retiring:NoSchedule
kubectl -n well annotate daemonset/agent lab.invalid/recount=now
kubectl -n well wait daemonset/agent --for 'jsonpath={.status.numberMisscheduled}=1' --timeout 180s
kubectl -n well wait job/retried --for condition=Complete --timeout 180s
