# shellcheck shell=bash
ready_knative team-functions '{ingress: {kourier: {enabled: true}}}'
ready_knative istio-functions '{}'
ready_knative mesh-functions '{}'
uid=$(kubectl -n istio-functions get knativeserving knative-serving -o jsonpath='{.metadata.uid}')
kubectl -n istio-functions patch deployment controller --patch-file /dev/stdin <<YAML
metadata:
  ownerReferences:
    - {apiVersion: operator.knative.dev/v1beta1, kind: KnativeServing, name: knative-serving, uid: $uid, controller: true}
YAML
