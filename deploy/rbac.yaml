# All that `kubecause serve` needs. It only reads.
---
apiVersion: v1
kind: Namespace
metadata:
  name: kubecause
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: kubecause
  namespace: kubecause
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubecause
rules:
  - apiGroups: [""]
    resources: [events, namespaces, nodes, persistentvolumeclaims, persistentvolumes, pods, resourcequotas, services]
    verbs: [list, watch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    verbs: [list, watch]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [list, watch]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, replicasets, statefulsets]
    verbs: [list, watch]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [list, watch]
  - apiGroups: [discovery.k8s.io]
    resources: [endpointslices]
    verbs: [list, watch]
  - apiGroups: [monitoring.coreos.com]
    resources: [podmonitors, servicemonitors]
    verbs: [list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [list, watch]
  # Add each kind that --config.file names.
  - apiGroups: [operator.knative.dev]
    resources: [knativeservings]
    verbs: [list]
  - apiGroups: [quota.openshift.io]
    resources: [clusterresourcequotas]
    verbs: [list, watch]
  - apiGroups: [storage.k8s.io]
    resources: [storageclasses, volumeattachments]
    verbs: [list, watch]
  # The kubelets' probe counters. Without this, probe failures are estimated from events.
  - apiGroups: [""]
    resources: [nodes/metrics]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: kubecause
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: kubecause
subjects:
  - kind: ServiceAccount
    name: kubecause
    namespace: kubecause
---
# Bound to nobody. For --pod-logs.*, bind it in each namespace whose logs kubecause may read.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: kubecause-logs
rules:
  - apiGroups: [""]
    resources: [pods/log]
    verbs: [get]
