{apiVersion: v1, kind: Namespace, metadata: {name: scaled}}
---
apiVersion: v1
kind: Node
metadata:
  name: scaled-1
  labels: {lab.invalid/stand-in: scaled, kubernetes.io/hostname: scaled-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "4", memory: 4Gi, pods: "30"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Service
metadata: {name: metrics, namespace: scaled}
spec: {selector: {app: metrics}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics, namespace: scaled}
spec:
  selector: {matchLabels: {app: metrics}}
  template:
    metadata: {labels: {app: metrics}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: metrics
          image: lab.invalid/busybox:1
          command: [nc, -ll, -p, "8443", -e, nc, 10.99.0.1, "8471"]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1beta1.metrics.k8s.io}
spec:
  group: metrics.k8s.io
  version: v1beta1
  service: {namespace: scaled, name: metrics, port: 443}
  insecureSkipTLSVerify: true
  groupPriorityMinimum: 100
  versionPriority: 100
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: sound, namespace: scaled}
spec:
  replicas: 1
  selector: {matchLabels: {app: sound}}
  template:
    metadata: {labels: {app: sound}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: sound, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: sound}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unsized, namespace: scaled}
spec:
  replicas: 1
  selector: {matchLabels: {app: unsized}}
  template:
    metadata: {labels: {app: unsized}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
        - {name: shipper, image: "lab.invalid/busybox:1"}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: unsized, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: unsized}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search-api, namespace: scaled}
spec:
  replicas: 1
  selector: {matchLabels: {app: search-api}}
  template:
    metadata: {labels: {app: search-api}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: search, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: search}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: queue, namespace: scaled}
spec:
  replicas: 1
  selector: {matchLabels: {app: queue}}
  template:
    metadata: {labels: {app: queue}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: queue, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: queue}
  maxReplicas: 2
  metrics: [{type: External, external: {metric: {name: queue_length}, target: {type: AverageValue, averageValue: 5}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unread, namespace: scaled}
spec:
  replicas: 1
  selector: {matchLabels: {app: unread}}
  template:
    metadata: {labels: {app: unread}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: unread, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: unread}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: torn, namespace: scaled}
spec:
  replicas: 1
  selector: {matchLabels: {app: torn}}
  template:
    metadata: {labels: {app: torn}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: torn-a, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: torn}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: torn-b, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: torn}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 50}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: busy, namespace: scaled}
spec:
  replicas: 2
  selector: {matchLabels: {app: busy}}
  template:
    metadata: {labels: {app: busy}}
    spec:
      nodeSelector: {lab.invalid/stand-in: scaled}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 100m}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: busy, namespace: scaled, labels: {step: later}}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: busy}
  maxReplicas: 2
  metrics: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 20}}}]
