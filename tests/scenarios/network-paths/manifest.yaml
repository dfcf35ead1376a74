{apiVersion: v1, kind: Namespace, metadata: {name: guarded}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: guarded-ops}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: cut-off}}
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: guarded}
spec: {selector: {app: db}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: guarded}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [httpd, -f, -p, '8080', -h, /tmp]
          ports: [{name: http, containerPort: 8080}]
---
# The rule for api has the Service's port, where it needs that of the pods.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: db-in, namespace: guarded}
spec:
  podSelector: {matchLabels: {app: db}}
  ingress:
    - {from: [{podSelector: {matchLabels: {app: api}}}], ports: [{port: 80}]}
    - from: [{podSelector: {matchExpressions: [{key: app, operator: In, values: [worker, reports, agent]}]}}]
      ports: [{port: 8000, endPort: 8999}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: guarded, labels: {step: later}}
spec:
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: DB_ADDR, value: 'db:80'}]
          command:
            - sh
            - -c
            - |
              while sleep 5; do echo "$(date -u +%FT%TZ) dial tcp $DB_ADDR: i/o timeout"; done
---
# It forgets DNS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: worker-out, namespace: guarded}
spec:
  podSelector: {matchLabels: {app: worker}}
  policyTypes: [Egress]
  egress:
    - {to: [{podSelector: {matchLabels: {app: db}}}], ports: [{port: http}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: worker, namespace: guarded}
spec:
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: DB_ADDR, value: 'db:80'}]
          command:
            - sh
            - -c
            - |
              while sleep 5; do echo "dial tcp: lookup db on 10.99.128.10:53: read udp: i/o timeout"; done
          readinessProbe: {exec: {command: [test, -e, /tmp/connected]}, periodSeconds: 30}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: reports-out, namespace: guarded}
spec:
  podSelector: {matchLabels: {app: reports}}
  policyTypes: [Egress]
  egress:
    - {to: [{podSelector: {matchLabels: {app: db}}}], ports: [{port: http}]}
    - ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: reports, namespace: guarded}
spec:
  selector: {matchLabels: {app: reports}}
  template:
    metadata: {labels: {app: reports}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: DB_ADDR, value: 'db:80'}]
---
# Its lookups really fail. It is ready once the kubelet gives it the cluster's DNS.
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent, namespace: guarded}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 1
      dnsPolicy: Default
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: DB_ADDR, value: 'db:80'}]
          command:
            - sh
            - -c
            - |
              while sleep 5; do nc -w 1 db 80 </dev/null; done
          readinessProbe: {exec: {command: [grep, -q, 10.99.128.10, /etc/resolv.conf]}}
---
# Both ends deny audit's call, and it does not complain.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-dns, namespace: guarded-ops}
spec:
  podSelector: {}
  policyTypes: [Egress]
  egress:
    - ports: [{protocol: UDP, port: 53}, {protocol: TCP, port: 53}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: audit, namespace: guarded-ops}
spec:
  selector: {matchLabels: {app: audit}}
  template:
    metadata: {labels: {app: audit}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          env: [{name: DB_ADDR, value: 'db.guarded:80'}]
---
apiVersion: v1
kind: Node
metadata: {name: cut-off-1, labels: {lab.invalid/stand-in: cut-off-1}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: v1
kind: Service
metadata: {name: stock, namespace: cut-off}
spec: {selector: {app: store}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: v1
kind: Service
metadata: {name: prices, namespace: cut-off}
spec: {selector: {app: store}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: store, namespace: cut-off}
spec:
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: app
          image: lab.invalid/busybox:1
          command: [httpd, -f, -p, '8080', -h, /tmp]
          ports: [{name: http, containerPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: cut-off}
spec:
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: cut-off-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: cut-off}
spec:
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: cut-off-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: app
          image: lab.invalid/busybox:1
