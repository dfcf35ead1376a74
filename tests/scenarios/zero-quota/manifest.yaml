{apiVersion: v1, kind: Namespace, metadata: {name: ingress}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: loadbalancer-quota, namespace: ingress}
spec: {hard: {services.loadbalancers: "0", requests.cpu: "1", requests.storage: 1500Mi}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: certificates, namespace: ingress}
spec: {storageClassName: on-demand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: ingress}
spec:
  selector: {matchLabels: {app: gateway}}
  template:
    metadata: {labels: {app: gateway}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: gateway
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: 30m}}
