# shellcheck shell=bash
kubectl wait --for condition=Established crd/clusterresourcequotas.quota.openshift.io
kubectl create -f - <<YAML
apiVersion: quota.openshift.io/v1
kind: ClusterResourceQuota
metadata: {name: team-a}
status:
  total:
    hard: {limits.cpu: "24", pods: "10", secrets: "20"}
    used: {limits.cpu: 21500m, pods: "12"}
YAML
