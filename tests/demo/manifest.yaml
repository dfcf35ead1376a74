{apiVersion: v1, kind: Namespace, metadata: {name: payments}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: catalog}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: storefront}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: identity}}
---
apiVersion: v1
kind: Service
metadata: {name: products, namespace: catalog}
spec: {clusterIP: 10.99.128.21, selector: {app: products}, ports: [{name: http, port: 80, targetPort: 8080}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: products, namespace: catalog}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: products}}
  template:
    metadata: {labels: {app: products}}
    spec:
      hostNetwork: true
      containers:
        - name: products
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          ports: [{name: http, containerPort: 8080}]
          readinessProbe: {httpGet: {port: 8080}, timeoutSeconds: 10}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: storefront, labels: {step: later}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: web
          image: lab.invalid/busybox:1
          env: [{name: PRODUCTS_URL, value: "http://products.catalog.svc"}]
          # The lab has no DNS.
          command: [sh, -c, "while sleep 5; do wget -qO /dev/null http://10.99.128.21/; done"]
---
# Every fourth probe fails, which never makes the pod unready.
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache, namespace: storefront}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      containers:
        - name: cache
          image: lab.invalid/busybox:1
          readinessProbe:
            exec: {command: [sh, -c, 'echo >>/tmp/calls; test $(($(wc -l </tmp/calls) % 4)) != 0']}
            periodSeconds: 3
            timeoutSeconds: 10
---
apiVersion: v1
kind: Node
metadata: {name: general-1, labels: {lab.invalid/stand-in: general}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
# Its node has no room for a rollout's extra pod.
apiVersion: apps/v1
kind: Deployment
metadata: {name: auth, namespace: identity}
spec:
  selector: {matchLabels: {app: auth}}
  template:
    metadata: {labels: {app: auth}}
    spec:
      nodeSelector: {lab.invalid/stand-in: general}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - {name: auth, image: "lab.invalid/busybox:1", resources: {requests: {cpu: 1500m}}}
