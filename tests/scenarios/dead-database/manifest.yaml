# The servers are on the node's network, so that calls to them do not depend on how the host filters its bridges.
# The lab has no DNS, so callers go by the variables that the kubelet sets for each Service.
{apiVersion: v1, kind: Namespace, metadata: {name: dead-database}}
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: dead-database}
spec: {selector: {app: db}, ports: [{port: 15433}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: dead-database}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      containers:
        - name: db
          image: lab.invalid/busybox:1
          env: [{name: DATA_DIR, value: /tmp}]
          command:
            - sh
            - -c
            - |
              [ -n "$DATA_DIR" ] || { echo "FATAL: environment variable DATA_DIR is not set"; exit 1; }
              echo up >$DATA_DIR/index.html
              exec httpd -f -p 15433 -h $DATA_DIR
          ports: [{containerPort: 15433}]
          readinessProbe: {tcpSocket: {port: 15433}, periodSeconds: 5}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders, namespace: dead-database, labels: {step: later}}
spec:
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: orders
          image: lab.invalid/busybox:1
          env: [{name: DB_HOST, value: db}]
          command: [sh, -c, "while sleep 5; do timeout 3 wget -qO /dev/null http://$DB_SERVICE_HOST:15433/; done"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: invoices, namespace: dead-database, labels: {step: later}}
spec:
  selector: {matchLabels: {app: invoices}}
  template:
    metadata: {labels: {app: invoices}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: invoices
          image: lab.invalid/busybox:1
          env: [{name: DB_HOST, value: db}]
          command: [sh, -c, "while sleep 5; do timeout 3 wget -qO /dev/null http://$DB_SERVICE_HOST:15433/; done"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports, namespace: dead-database, labels: {step: later}}
spec:
  selector: {matchLabels: {app: reports}}
  template:
    metadata: {labels: {app: reports}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: reports
          image: lab.invalid/busybox:1
          env: [{name: DB_HOST, value: db}]
          command: [sh, -c, "while sleep 5; do timeout 3 wget -qO /dev/null http://$DB_SERVICE_HOST:15433/; done"]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: accounts, namespace: dead-database, labels: {step: later}}
spec:
  selector: {matchLabels: {app: accounts}}
  template:
    metadata: {labels: {app: accounts}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: accounts
          image: lab.invalid/busybox:1
          env: [{name: DB_HOST, value: db}]
          readinessProbe: {exec: {command: [sh, -c, "timeout 3 wget -qO /dev/null http://$DB_SERVICE_HOST:15433/"]}, timeoutSeconds: 5}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: dead-database, labels: {step: later}}
spec:
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: search
          image: lab.invalid/busybox:1
          env: [{name: DB_HOST, value: db}]
          readinessProbe: {exec: {command: [sh, -c, "timeout 3 wget -qO /dev/null http://$DB_SERVICE_HOST:15433/"]}, timeoutSeconds: 5}
