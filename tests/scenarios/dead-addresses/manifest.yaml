{apiVersion: v1, kind: Namespace, metadata: {name: misdialled}}
---
apiVersion: v1
kind: Service
metadata: {name: orders, namespace: misdialled}
spec: {selector: {app: backend}, clusterIP: 10.99.128.6, ports: [{port: 80, targetPort: 15461}]}
---
apiVersion: v1
kind: Service
metadata: {name: stock, namespace: misdialled}
spec: {selector: {app: backend}, clusterIP: 10.99.128.7, ports: [{port: 80, targetPort: 15461}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: backend, namespace: misdialled}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: backend}}
  template:
    metadata: {labels: {app: backend}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true   # so that calls to it do not depend on how the host filters its bridges
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 15461 -h /tmp"]
          ports: [{containerPort: 15461}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: misdialled}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      # In place of the cluster's DNS.
      hostAliases: [{ip: 10.99.128.6, hostnames: [orders]}, {ip: 10.99.128.7, hostnames: [stock]}]
      dnsConfig: {options: [{name: timeout, value: "1"}, {name: attempts, value: "1"}]}
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: UPSTREAM_URL, value: "http://ordres"}, {name: STOCK_ADDR, value: "stock:15461"}]
          command:
            - sh
            - -c
            - |
              while sleep 5; do
                wget -qO- $UPSTREAM_URL
                timeout 2 wget -qO- http://$STOCK_ADDR || echo "Unable to connect to $STOCK_ADDR"
              done
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: billing, namespace: misdialled}
spec:
  selector: {matchLabels: {app: billing}}
  template:
    metadata: {labels: {app: billing}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: BACKEND_ADDR, value: "orders:80"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: docs, namespace: misdialled}
spec:
  selector: {matchLabels: {app: docs}}
  template:
    metadata: {labels: {app: docs}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: BACKEND_ADDR, value: "orders:80"}, {name: TRACES_ENDPOINT, value: "collector:4317"}]
---
{apiVersion: v1, kind: Namespace, metadata: {name: crammed}}
---
apiVersion: v1
kind: Service
metadata: {name: teller, namespace: crammed}
spec: {selector: {app: teller}, ports: [{port: 80}]}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: objects, namespace: crammed}, spec: {hard: {services: "1"}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: teller, namespace: crammed}
spec:
  selector: {matchLabels: {app: teller}}
  template:
    metadata: {labels: {app: teller}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: VAULT_ADDR, value: "vault:8200"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vault, namespace: crammed}
spec:
  selector: {matchLabels: {app: vault}}
  template:
    metadata: {labels: {app: vault}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          ports: [{containerPort: 8200}]
