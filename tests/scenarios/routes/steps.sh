# shellcheck shell=bash

# define KIND PLURAL SCOPE [VERSION]: enough of a CRD of Gateway API to hold what this scenario writes.
define() {
  kubectl apply -f - <<YAML
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: $2.gateway.networking.k8s.io, annotations: {api-approved.kubernetes.io: "unapproved, a test"}}
spec:
  group: gateway.networking.k8s.io
  scope: $3
  names: {kind: $1, plural: $2}
  versions:
    - name: ${4:-v1}
      served: true
      storage: true
      subresources: {status: {}}
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
YAML
}

# condition TYPE STATUS REASON [MESSAGE]
condition() {
  echo "{type: $1, status: '$2', reason: $3, message: '${4:-}', observedGeneration: 1, lastTransitionTime: '$(date -u +%FT%TZ)'}"
}

report() { kubectl -n routed patch "$1" --subresource status --type merge --patch-file /dev/stdin <<<"status: $2"; }

# answer ROUTE PARENT CONDITIONS
answer() { report "$1" "{parents: [{parentRef: $2, controllerName: lab.invalid/gateway, conditions: [$3]}]}"; }

define GatewayClass gatewayclasses Cluster
define Gateway gateways Namespaced
define HTTPRoute httproutes Namespaced
define GRPCRoute grpcroutes Namespaced
define ReferenceGrant referencegrants Namespaced v1beta1
until_ok kubectl apply -f gateways.yaml

accepted=$(condition Accepted True Accepted)
report gateway/public "{addresses: [{value: 192.0.2.7}], conditions: [$accepted, $(condition Programmed True Programmed)]}"
report gateway/clashing "{conditions: [$(condition Accepted False ListenersNotValid)],
  listeners: [{name: http, conditions: [$(condition Accepted False PortUnavailable 'Port 80 is in use')]}]}"
answer httproute/sound '{name: public}' "$accepted, $(condition ResolvedRefs False BackendNotFound 'No Service retired')"
answer httproute/wrong-listener '{name: public, sectionName: web}' "$(condition Accepted False NoMatchingParent)"
answer httproute/pages '{name: clashing}' "$(condition Accepted False NoMatchingParent)"
answer httproute/foreign '{name: public}' "$accepted, $(condition ResolvedRefs False RefNotPermitted)"
(
  kubectl -n routed-media wait referencegrant/images-from-routed-httproutes --for create --timeout 20m
  answer httproute/foreign '{name: public}' "$accepted"
) >"$LAB/logs/gateway-controller.log" 2>&1 </dev/null &
