# The servers are on the node's network, so that calls to them do not depend on how the host filters its bridges.
# The lab has no DNS, so callers go by the variables that the kubelet sets for each Service.
{apiVersion: v1, kind: Namespace, metadata: {name: miswired}}
---
apiVersion: v1
kind: Service
metadata: {name: catalog, namespace: miswired}
spec: {selector: {app: catalgo}, ports: [{port: 80, targetPort: http}]}
---
apiVersion: v1
kind: Service
metadata: {name: prices, namespace: miswired}
spec: {selector: {app: prices}, ports: [{name: http, port: 80, targetPort: 18112}]}
---
apiVersion: v1
kind: Service
metadata: {name: reviews, namespace: miswired}
spec: {selector: {app: prices}, ports: [{port: 80, targetPort: web}]}
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: miswired}
spec: {selector: {app: ledger}, ports: [{name: http, port: 80, targetPort: 18103, protocol: UDP}]}
---
apiVersion: v1
kind: Service
metadata: {name: stock, namespace: miswired}
spec: {selector: {app: stock}, ports: [{port: 80, targetPort: http}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: catalog, namespace: miswired}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: catalog}}
  template:
    metadata: {labels: {app: catalog}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      containers:
        - name: catalog
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 18101 -h /tmp"]
          ports: [{name: http, containerPort: 18101}]
          readinessProbe: {httpGet: {port: 18101}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: prices, namespace: miswired}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: prices}}
  template:
    metadata: {labels: {app: prices}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      containers:
        - name: prices
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 18102 -h /tmp"]
          ports: [{name: http, containerPort: 18102}]
          readinessProbe: {httpGet: {port: 18102}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: miswired}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      containers:
        - name: ledger
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 18103 -h /tmp"]
          ports: [{name: http, containerPort: 18103}]
          readinessProbe: {httpGet: {port: 18103}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock, namespace: miswired}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec:
      terminationGracePeriodSeconds: 1
      hostNetwork: true
      containers:
        - name: stock
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 18104 -h /tmp"]
          ports: [{name: http, containerPort: 18104}]
          readinessProbe: {httpGet: {port: 18104}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: miswired, labels: {step: later}}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: shop
          image: lab.invalid/busybox:1
          env:
            - {name: CATALOG_URL, value: "http://catalog"}
            - {name: PRICES_URL, value: "http://prices"}
            - {name: REVIEWS_URL, value: "http://reviews"}
            - {name: LEDGER_URL, value: "http://ledger"}
            - {name: STOCK_URL, value: "http://stock"}
          command:
            - sh
            - -c
            - |
              while sleep 5; do
                for host in $CATALOG_SERVICE_HOST $PRICES_SERVICE_HOST $STOCK_SERVICE_HOST; do
                  wget -qO /dev/null "http://$host/"
                done
              done
