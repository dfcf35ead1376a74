# The servers are on the node's network, so that calls to them do not depend on how the host filters its bridges.
# The lab has no DNS, so callers go by the variables that the kubelet sets for each Service.
{apiVersion: v1, kind: Namespace, metadata: {name: untidy-services}}
---
apiVersion: v1
kind: Service
metadata: {name: retired, namespace: untidy-services}
spec: {selector: {app: retired}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: retired-public, namespace: untidy-services}
spec: {type: NodePort, selector: {app: retired}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: api, namespace: untidy-services}
spec: {selector: {app: api}, ports: [{name: http, port: 80, targetPort: http}, {name: metrics, port: 9090, targetPort: metrics}]}
---
apiVersion: v1
kind: Service
metadata: {name: api-canary, namespace: untidy-services}
spec: {selector: {app: api, track: canary}, ports: [{port: 80, targetPort: http}]}
---
apiVersion: v1
kind: Service
metadata: {name: hooks, namespace: untidy-services}
spec: {selector: {app: api}, ports: [{port: 80, targetPort: 18122}]}
---
apiVersion: v1
kind: Service
metadata: {name: statsd, namespace: untidy-services}
spec: {selector: {app: api}, ports: [{port: 8125, protocol: UDP}]}
---
apiVersion: v1
kind: Service
metadata: {name: preview, namespace: untidy-services}
spec: {selector: {app: preview}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: untidy-services}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      containers:
        - name: api
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; httpd -p 18122 -h /tmp; exec httpd -f -p 18121 -h /tmp"]
          ports: [{name: http, containerPort: 18121}, {name: statsd, containerPort: 8125}]
          readinessProbe: {httpGet: {port: http}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: preview, namespace: untidy-services}
spec:
  replicas: 0
  selector: {matchLabels: {app: preview}}
  template:
    metadata: {labels: {app: preview}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: preview
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: untidy-services, labels: {step: later}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: lab.invalid/busybox:1
          env:
            - {name: API_URL, value: "http://api:80"}
            - {name: HOOKS_URL, value: "http://hooks"}
            - {name: STATSD_ADDR, value: "statsd:8125"}
            - {name: TRACING_URL, value: "http://jaeger:4318"}
          command: [sh, -c, "while sleep 5; do wget -qO /dev/null http://$API_SERVICE_HOST/ http://$HOOKS_SERVICE_HOST/; done"]
---
apiVersion: batch/v1
kind: Job
metadata: {name: import, namespace: untidy-services}
spec:
  managedBy: lab.invalid/steps   # so that its status can be written as that of last month
  template:
    spec:
      restartPolicy: Never
      containers: [{name: import, image: "lab.invalid/busybox:1"}]
