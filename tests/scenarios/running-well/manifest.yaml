{apiVersion: v1, kind: Namespace, metadata: {name: well}}
---
{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: well}, stringData: {user: shop}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: well}, data: {app.toml: ""}}
---
apiVersion: v1
kind: Node
metadata: {name: well-1, labels: {lab.invalid/stand-in: well-1}}
spec: {taints: [{key: lab.invalid/stand-in, effect: NoSchedule}]}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}, conditions: [{type: Ready, status: "True"}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: well}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: scratch, emptyDir: {sizeLimit: 1Mi}}]
      initContainers:
        - name: wait-for-db
          image: lab.invalid/busybox:1
          command: [sh, -c, "test -e /scratch/tried || ! touch /scratch/tried"]
          volumeMounts: [{name: scratch, mountPath: /scratch}]
      containers:
        - name: web
          image: lab.invalid/busybox:1
          command: [sh, -c, "echo up >/tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
          ports: [{name: http, containerPort: 8080}]
          resources: {limits: {memory: 64Mi}}
          lifecycle: {postStart: {exec: {command: ["true"]}}}
          readinessProbe: {httpGet: {port: http}, timeoutSeconds: 5}
          livenessProbe: {exec: {command: ["true"]}, periodSeconds: 30, timeoutSeconds: 20}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: pulled, namespace: well, labels: {step: later}}
spec:
  selector: {matchLabels: {app: pulled}}
  template:
    metadata: {labels: {app: pulled}}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: pulled
          image: 127.0.0.1:5000/busybox:1
          imagePullPolicy: Always
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: configured, namespace: well}
spec:
  selector: {matchLabels: {app: configured}}
  template:
    metadata: {labels: {app: configured}}
    spec:
      terminationGracePeriodSeconds: 1
      volumes: [{name: config, configMap: {name: settings, items: [{key: app.toml, path: app.toml}]}}]
      containers:
        - name: configured
          image: lab.invalid/busybox:1
          securityContext: {runAsNonRoot: true, runAsUser: 1000}
          env: [{name: USER, valueFrom: {secretKeyRef: {name: db, key: user}}}]
          envFrom: [{secretRef: {name: extras, optional: true}}]
          volumeMounts: [{name: config, mountPath: /config}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gated, namespace: well}
spec:
  selector: {matchLabels: {app: gated}}
  template:
    metadata: {labels: {app: gated}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: well-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      readinessGates: [{conditionType: lab.invalid/registered}]
      containers:
        - name: gated
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: well}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: well-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: agent
          image: lab.invalid/busybox:1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: manual, namespace: well}
spec:
  replicas: 2
  updateStrategy: {type: OnDelete}
  selector: {matchLabels: {app: manual}}
  template:
    metadata: {labels: {app: manual}}
    spec:
      terminationGracePeriodSeconds: 1
      nodeSelector: {lab.invalid/stand-in: well-1}
      tolerations: [{key: lab.invalid/stand-in, operator: Exists}]
      containers:
        - name: manual
          image: lab.invalid/busybox:1
---
apiVersion: batch/v1
kind: Job
metadata: {name: retried, namespace: well}
spec:
  template:
    spec:
      restartPolicy: Never
      volumes: [{name: attempts, hostPath: {path: /var/lib/attempts, type: DirectoryOrCreate}}]
      containers:
        - name: retried
          image: lab.invalid/busybox:1
          command: [sh, -c, "test -e /attempts/first || ! touch /attempts/first"]
          volumeMounts: [{name: attempts, mountPath: /attempts}]
