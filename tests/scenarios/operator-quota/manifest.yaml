{apiVersion: v1, kind: Namespace, metadata: {name: knative-operator}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: knative-serving}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: knative-serving-ingress}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: loadbalancer-quota, namespace: knative-serving-ingress}
spec: {hard: {services.loadbalancers: "0"}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: operator, namespace: knative-operator}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: operator, namespace: knative-serving-ingress}
rules: [{apiGroups: [""], resources: [services], verbs: [create]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: operator, namespace: knative-serving-ingress}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: operator}
subjects: [{kind: ServiceAccount, name: operator, namespace: knative-operator}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: knative-operator, labels: {step: later}}
spec:
  selector: {matchLabels: {app: operator}}
  template:
    metadata: {labels: {app: operator, lab.invalid/logs: read}}
    spec:
      terminationGracePeriodSeconds: 2
      serviceAccountName: operator
      volumes:
        - {name: usr, hostPath: {path: /usr}}
        - {name: lib, hostPath: {path: /lib}}
        - {name: lib64, hostPath: {path: /lib64, type: DirectoryOrCreate}}
        - {name: lab, hostPath: {path: /var/lib/lab}}
      containers:
        - name: operator
          image: lab.invalid/busybox:1
          command:
            - /lab/operator
            - kourier manifest
            - /api/v1/namespaces/knative-serving-ingress/services
            - '{"metadata": {"name": "kourier"}, "spec": {"type": "LoadBalancer", "ports": [{"port": 80}]}}'
          volumeMounts: [{name: usr, mountPath: /usr}, {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}, {name: lab, mountPath: /lab}]
