{apiVersion: v1, kind: Namespace, metadata: {name: healthy}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: installing}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: tight, namespace: healthy}
spec: {hard: {pods: "7"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: healthy}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 2
      initContainers: [{name: migrate, image: "lab.invalid/busybox:1", command: [sleep, "3"]}]
      containers:
        - name: web
          image: lab.invalid/busybox:1
          command: [sh, -c, "sleep 6; exec httpd -f -p 8080"]
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 2}
          startupProbe: {tcpSocket: {port: 8080}, periodSeconds: 2, failureThreshold: 60}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: healthy}
spec:
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: db
          image: lab.invalid/busybox:1
          volumeMounts: [{name: data, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {storageClassName: on-demand, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: idle, namespace: healthy}
spec:
  replicas: 0
  selector: {matchLabels: {app: idle}}
  template:
    metadata: {labels: {app: idle}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - {name: idle, image: "lab.invalid/busybox:1"}
---
apiVersion: batch/v1
kind: Job
metadata: {name: once, namespace: healthy}
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{name: once, image: "lab.invalid/busybox:1", command: ["true"]}]
---
apiVersion: v1
kind: Service
metadata: {name: hook, namespace: installing}
spec: {selector: {app: hook}, ports: [{port: 443, targetPort: 8443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: hook.installing.example}
webhooks:
  - name: hook.installing.example
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Fail
    timeoutSeconds: 2
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: healthy}}
    clientConfig: {service: {namespace: installing, name: hook}}
    rules: [{apiGroups: [""], apiVersions: ["*"], operations: [CREATE], resources: [pods]}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: hook, namespace: installing, labels: {step: later}}
spec:
  strategy: {type: Recreate}
  selector: {matchLabels: {app: hook}}
  template:
    metadata: {labels: {app: hook}}
    spec:
      terminationGracePeriodSeconds: 2
      containers:
        - name: hook
          image: lab.invalid/busybox:1
          command: [sh, -c, "sleep 20; touch /tmp/up; exec nc -ll -p 8443 -e nc 10.99.0.1 8442"]
          readinessProbe: {exec: {command: [test, -e, /tmp/up]}, periodSeconds: 5}
