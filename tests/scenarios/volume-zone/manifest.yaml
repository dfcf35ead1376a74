{apiVersion: v1, kind: Namespace, metadata: {name: zonal}}
---
apiVersion: v1
kind: Node
metadata:
  name: zonal-1
  labels: {lab.invalid/stand-in: zonal, topology.kubernetes.io/zone: zone-b}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "2", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: zonal-2
  labels: {lab.invalid/stand-in: zonal, topology.kubernetes.io/zone: zone-b}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "100m", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: zonal-3
  labels: {lab.invalid/stand-in: zonal, topology.kubernetes.io/zone: zone-b}
  annotations: {volumes.kubernetes.io/controller-managed-attach-detach: "true"}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status:
  allocatable: {cpu: "100m", memory: 4Gi, pods: "10"}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: zonal-c, labels: {lab.invalid/namespace: zonal}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: zonal-c
  hostPath: {path: /var/lib/zonal-c}
  nodeAffinity:
    required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-c]}]}]}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: zonal-b, labels: {lab.invalid/namespace: zonal}}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: zonal-b
  hostPath: {path: /var/lib/zonal-b}
  nodeAffinity:
    required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [zone-b]}]}]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: stranded, namespace: zonal}
spec: {storageClassName: zonal-c, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: near, namespace: zonal}
spec: {storageClassName: zonal-b, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stranded, namespace: zonal, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: stranded}}
  template:
    metadata: {labels: {app: stranded}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: zonal}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: stranded}}]
      containers:
        - name: stranded
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: 500m}}
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: near, namespace: zonal, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: near}}
  template:
    metadata: {labels: {app: near}}
    spec:
      terminationGracePeriodSeconds: 2
      nodeSelector: {lab.invalid/stand-in: zonal}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: near}}]
      containers:
        - name: near
          image: lab.invalid/busybox:1
          resources: {requests: {cpu: 500m}}
          volumeMounts: [{name: data, mountPath: /data}]
