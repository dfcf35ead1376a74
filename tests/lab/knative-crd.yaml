# Enough of the Knative operator's CRD to hold a resource and a status that a scenario writes.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: knativeservings.operator.knative.dev}
spec:
  group: operator.knative.dev
  scope: Namespaced
  names: {kind: KnativeServing, plural: knativeservings}
  versions:
    - name: v1beta1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
