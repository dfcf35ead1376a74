# shellcheck shell=bash
# Helpers for the cases. CASE names the case, its namespace and its service account.

# widgets GROUP: a custom kind, stored as v1 and best read as v2.
widgets() {
  local schema='schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}'
  kubectl create -f - <<YAML
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.$1}
spec:
  group: $1
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions: [{name: v1, served: true, storage: true, $schema}, {name: v2, served: true, storage: false, $schema}]
YAML
  until_ok kubectl get --raw "/apis/$1/v2/widgets"
}

# A widget of the case's own kind that lacks the Service which it must produce.
incomplete_widget() {
  kubectl create --raw "/apis/$CASE.example/v1/namespaces/$CASE/widgets" -f - <<JSON
{"apiVersion": "$CASE.example/v1", "kind": "Widget", "metadata": {"name": "incomplete"},
 "status": {"conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}]}}
JSON
}

# broken_claim NAMESPACE NAME: it asks for a class of the same name, which does not exist.
broken_claim() {
  kubectl create --raw "/api/v1/namespaces/$1/persistentvolumeclaims" -f - <<JSON
{"metadata": {"name": "$2"},
 "spec": {"storageClassName": "$2", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}}
JSON
}

# grant CLUSTERROLE
grant() { kubectl create clusterrolebinding "$CASE-$1" --clusterrole "$1" --serviceaccount "$CASE:$CASE"; }

# pod NAMESPACE NAME SPEC
pod() {
  until_ok kubectl -n "$1" get serviceaccount default
  kubectl -n "$1" create -f - <<YAML
apiVersion: v1
kind: Pod
metadata: {name: $2}
spec: $3
YAML
}
