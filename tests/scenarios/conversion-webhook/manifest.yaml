{apiVersion: v1, kind: Namespace, metadata: {name: tenants}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tenants.tenants.example}
spec:
  group: tenants.example
  scope: Cluster
  names: {kind: Tenant, plural: tenants}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
    - {name: v1beta1, served: true, storage: false, schema: {openAPIV3Schema: {type: object}}}
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig: {service: {namespace: tenants, name: converter}}
