{apiVersion: v1, kind: Namespace, metadata: {name: pulls}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: typo, namespace: pulls, labels: {step: later}}
spec:
  selector: {matchLabels: {app: typo}}
  template:
    metadata: {labels: {app: typo}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: typo
          image: 127.0.0.1:5001/busybox:2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invalid, namespace: pulls}
spec:
  selector: {matchLabels: {app: invalid}}
  template:
    metadata: {labels: {app: invalid}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: invalid
          image: Busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: private, namespace: pulls, labels: {step: later}}
spec:
  selector: {matchLabels: {app: private}}
  template:
    metadata: {labels: {app: private}}
    spec:
      terminationGracePeriodSeconds: 1
      imagePullSecrets: [{name: registry-login}]
      containers:
        - name: private
          image: 127.0.0.1:5001/private:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: popular, namespace: pulls, labels: {step: later}}
spec:
  selector: {matchLabels: {app: popular}}
  template:
    metadata: {labels: {app: popular}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: popular
          image: 127.0.0.1:5001/popular:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: popular-too, namespace: pulls, labels: {step: later}}
spec:
  selector: {matchLabels: {app: popular-too}}
  template:
    metadata: {labels: {app: popular-too}}
    spec:
      terminationGracePeriodSeconds: 1
      initContainers:
        - name: setup
          image: 127.0.0.1:5001/popular:2
      containers:
        - name: popular-too
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: offline, namespace: pulls}
spec:
  selector: {matchLabels: {app: offline}}
  template:
    metadata: {labels: {app: offline}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: offline
          image: 127.0.0.1:5009/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: mainframe, namespace: pulls, labels: {step: later}}
spec:
  selector: {matchLabels: {app: mainframe}}
  template:
    metadata: {labels: {app: mainframe}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: mainframe
          image: 127.0.0.1:5001/mainframe:1
