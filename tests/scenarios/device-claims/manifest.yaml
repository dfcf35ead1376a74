{apiVersion: v1, kind: Namespace, metadata: {name: devices}}
---
apiVersion: v1
kind: Node
metadata:
  name: devices-1
  labels: {lab.invalid/stand-in: devices, kubernetes.io/hostname: devices-1}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: fpga.example.com}, spec: {}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: devices-1-fpga}
spec:
  driver: fpga.example.com
  nodeName: devices-1
  pool: {name: devices-1, generation: 1, resourceSliceCount: 1}
  devices: [{name: first}, {name: second}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: one, namespace: devices}
spec: {spec: {devices: {requests: [{name: device, exactly: {deviceClassName: fpga.example.com, count: 1}}]}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: three, namespace: devices}
spec: {spec: {devices: {requests: [{name: device, exactly: {deviceClassName: fpga.example.com, count: 3}}]}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: other, namespace: devices}
spec: {spec: {devices: {requests: [{name: device, exactly: {deviceClassName: tpu.example.com, count: 1}}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: modest, namespace: devices}
spec:
  selector: {matchLabels: {app: modest}}
  template:
    metadata: {labels: {app: modest}}
    spec:
      nodeSelector: {lab.invalid/stand-in: devices}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      resourceClaims: [{name: device, resourceClaimTemplateName: one}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: greedy, namespace: devices}
spec:
  selector: {matchLabels: {app: greedy}}
  template:
    metadata: {labels: {app: greedy}}
    spec:
      nodeSelector: {lab.invalid/stand-in: devices}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      resourceClaims: [{name: device, resourceClaimTemplateName: three}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: classless, namespace: devices}
spec:
  selector: {matchLabels: {app: classless}}
  template:
    metadata: {labels: {app: classless}}
    spec:
      nodeSelector: {lab.invalid/stand-in: devices}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      resourceClaims: [{name: device, resourceClaimTemplateName: other}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: misspelt, namespace: devices}
spec:
  selector: {matchLabels: {app: misspelt}}
  template:
    metadata: {labels: {app: misspelt}}
    spec:
      nodeSelector: {lab.invalid/stand-in: devices}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      resourceClaims: [{name: device, resourceClaimTemplateName: onne}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
