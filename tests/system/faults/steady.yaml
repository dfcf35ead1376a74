# What stays the same through every fault: two things that are broken, and some that a partial view would take for broken.
---
{apiVersion: v1, kind: Namespace, metadata: {name: steady}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: steady}
spec: {storageClassName: gp3, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: steady}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      containers: [{name: db, image: "lab.invalid/busybox:1"}]
---
apiVersion: steady.example/v1
kind: Widget
metadata: {name: incomplete, namespace: steady}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]}
---
apiVersion: steady.example/v1
kind: Widget
metadata: {name: webhook, namespace: steady}
status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2020-01-01T00:00:00Z"}]}
---
{apiVersion: v1, kind: Service, metadata: {name: webhook, namespace: steady}, spec: {ports: [{port: 443}]}}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: webhook, namespace: steady, labels: {kubernetes.io/service-name: webhook}}
addressType: IPv4
ports: [{port: 443}]
endpoints: [{addresses: [10.99.0.1], conditions: {ready: true}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: steady.example}
webhooks:
  - name: webhook.steady.example
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {service: {namespace: steady, name: webhook}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [podtemplates]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: bound, namespace: steady}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
# Normal for an hour.
apiVersion: v1
kind: Pod
metadata: {name: gated, namespace: steady}
spec: {schedulingGates: [{name: steady.example/queue}], containers: [{name: main, image: "lab.invalid/busybox:1"}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
rules:
  - apiGroups: ["", admissionregistration.k8s.io, apiextensions.k8s.io, apiregistration.k8s.io, apps, autoscaling, batch,
                discovery.k8s.io, monitoring.coreos.com, networking.k8s.io, policy, storage.k8s.io, steady.example]
    resources: ["*"]
    verbs: [get, list, watch]
