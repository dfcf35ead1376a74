# Rendered from the chart by deploy/render. To change it, patch it in a kustomization of your own.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "kubecause"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
rules:
  - apiGroups: [""]
    resources: [nodes/metrics]
    verbs: [get]
  - apiGroups: [""]
    resources: [events, limitranges, namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, resourcequotas, services]
    verbs: [list, watch]
  - apiGroups: ["admissionregistration.k8s.io"]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: ["apiextensions.k8s.io"]
    resources: [customresourcedefinitions]
    verbs: [list, watch]
  - apiGroups: ["apiregistration.k8s.io"]
    resources: [apiservices]
    verbs: [list, watch]
  - apiGroups: ["apps"]
    resources: [daemonsets, deployments, replicasets, statefulsets]
    verbs: [list, watch]
  - apiGroups: ["apps"]
    resources: [controllerrevisions]
    verbs: [list]
  - apiGroups: ["autoscaling"]
    resources: [horizontalpodautoscalers]
    verbs: [list, watch]
  - apiGroups: ["batch"]
    resources: [cronjobs, jobs]
    verbs: [list, watch]
  - apiGroups: ["discovery.k8s.io"]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: ["gateway.networking.k8s.io"]
    resources: [gatewayclasses, gateways, grpcroutes, httproutes]
    verbs: [list, watch]
  - apiGroups: ["monitoring.coreos.com"]
    resources: [podmonitors, servicemonitors]
    verbs: [list, watch]
  - apiGroups: ["networking.k8s.io"]
    resources: [ingressclasses, ingresses, networkpolicies]
    verbs: [list, watch]
  - apiGroups: ["operator.knative.dev"]
    resources: [knativeservings]
    verbs: [list]
  - apiGroups: ["policy"]
    resources: [poddisruptionbudgets]
    verbs: [list, watch]
  - apiGroups: ["quota.openshift.io"]
    resources: [clusterresourcequotas]
    verbs: [list, watch]
  - apiGroups: ["storage.k8s.io"]
    resources: [csidrivers, csinodes, storageclasses, volumeattachments]
    verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: "kubecause"
subjects:
  - kind: ServiceAccount
    name: kubecause
    namespace: kubecause
