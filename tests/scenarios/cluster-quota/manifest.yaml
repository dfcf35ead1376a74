apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: clusterresourcequotas.quota.openshift.io}
spec:
  group: quota.openshift.io
  scope: Cluster
  names: {kind: ClusterResourceQuota, plural: clusterresourcequotas}
  versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
