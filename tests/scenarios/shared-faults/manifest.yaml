{apiVersion: v1, kind: Namespace, metadata: {name: sharing}}
---
apiVersion: v1
kind: Node
metadata: {name: crowded-1, labels: {lab.invalid/stand-in: crowded}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "1", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Node
metadata: {name: rebooted-1, labels: {lab.invalid/stand-in: rebooted}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tenant, namespace: sharing}
spec:
  selector: {matchLabels: {app: tenant}}
  template:
    metadata: {labels: {app: tenant}}
    spec:
      nodeSelector: {lab.invalid/stand-in: crowded}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 800m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      nodeSelector: {lab.invalid/stand-in: crowded}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      nodeSelector: {lab.invalid/stand-in: crowded}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mail, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: mail}}
  template:
    metadata: {labels: {app: mail}}
    spec:
      nodeSelector: {lab.invalid/stand-in: crowded}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 500m}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5004/busybox:9"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5004/busybox:9"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: clock, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: clock}}
  template:
    metadata: {labels: {app: clock}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5004/busybox:9"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pinned, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: pinned}}
  template:
    metadata: {labels: {app: pinned}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5004/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5005/private/ledger:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: fraud, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: fraud}}
  template:
    metadata: {labels: {app: fraud}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5005/private/fraud:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tax, namespace: sharing, labels: {step: later}}
spec:
  selector: {matchLabels: {app: tax}}
  template:
    metadata: {labels: {app: tax}}
    spec:
      containers: [{name: app, image: "127.0.0.1:5005/private/tax:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: sharing}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rebooted}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: queue, namespace: sharing}
spec:
  selector: {matchLabels: {app: queue}}
  template:
    metadata: {labels: {app: queue}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rebooted}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: relay, namespace: sharing}
spec:
  selector: {matchLabels: {app: relay}}
  template:
    metadata: {labels: {app: relay}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rebooted}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: survivor, namespace: sharing}
spec:
  selector: {matchLabels: {app: survivor}}
  template:
    metadata: {labels: {app: survivor}}
    spec:
      nodeSelector: {lab.invalid/stand-in: rebooted}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers: [{name: app, image: "lab.invalid/busybox:1"}]
