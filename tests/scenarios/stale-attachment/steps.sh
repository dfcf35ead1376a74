# shellcheck shell=bash
rolled_out failover deployment/db
attachment=volumeattachment/$(kubectl get volumeattachments -o jsonpath='{.items[?(@.spec.nodeName=="failover-1")].metadata.name}')
kubectl patch "$attachment" --type merge -p '{"metadata": {"finalizers": ["external-attacher/disk-lab-invalid"]}}'
apply_later
kubectl delete node failover-1
kubectl -n failover delete pods --all --force --wait=false
kubectl wait "$attachment" --for jsonpath='{.metadata.deletionTimestamp}' --timeout 180s
kubectl patch "$attachment" --subresource status --type merge -p '{"status": {"detachError": {"message": "node not found"}}}'
