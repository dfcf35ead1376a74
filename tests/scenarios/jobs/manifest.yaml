{apiVersion: v1, kind: Namespace, metadata: {name: batch}}
---
{apiVersion: v1, kind: Namespace, metadata: {name: batch-full}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: import, namespace: batch}
spec:
  backoffLimit: 1
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: import
          image: lab.invalid/busybox:1
          command: [sh, -c, 'echo "Error: environment variable SOURCE_URL is not set"; exit 1']
          terminationMessagePolicy: FallbackToLogsOnError
---
apiVersion: batch/v1
kind: Job
metadata: {name: resize, namespace: batch}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: resize
          image: lab.invalid/busybox:1
          command: [sh, -c, 'tail /dev/zero']
          resources: {limits: {memory: 24Mi}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: crawl, namespace: batch}
spec:
  activeDeadlineSeconds: 20
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: crawl
          image: lab.invalid/busybox:1
          command: [sh, -c, 'sleep 9999']
---
apiVersion: batch/v1
kind: Job
metadata: {name: verify, namespace: batch}
spec:
  podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [42]}}]}
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: verify
          image: lab.invalid/busybox:1
          command: [sh, -c, 'exit 42']
---
apiVersion: batch/v1
kind: Job
metadata: {name: seed, namespace: batch}
spec:
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: seed
          image: lab.invalid/busybox:1
          command: [sh, -c, 'true']
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: batch
  labels: {app.kubernetes.io/instance: store}
  annotations: {helm.sh/hook: pre-install}
spec:
  template:
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: migrate
          image: lab.invalid/busybox:1
          command: [sh, -c, 'true']
          envFrom: [{secretRef: {name: store-db}}]
---
# The steps give these two a time of day that is about to come.
apiVersion: batch/v1
kind: CronJob
metadata: {name: backup, namespace: batch}
spec:
  schedule: "@every 24h"
  timeZone: Asia/Kolkata
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: backup
              image: lab.invalid/busybox:1
              command: [sh, -c, 'echo "pg_dump: error: aborting because of server version mismatch"; exit 1']
              terminationMessagePolicy: FallbackToLogsOnError
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: digest, namespace: batch}
spec:
  schedule: "@every 24h"
  timeZone: Asia/Kolkata
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: digest
              image: lab.invalid/busybox:1
              command: [sh, -c, 'true']
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: mirror, namespace: batch}
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: mirror
              image: lab.invalid/busybox:1
              command: [sh, -c, 'sleep 9999']
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: reindex, namespace: batch}
spec:
  schedule: "* * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: reindex
              image: lab.invalid/busybox:1
              command: [sh, -c, 'sleep 9999']
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: parked, namespace: batch}
spec:
  schedule: "* * * * *"
  suspend: true
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: parked
              image: lab.invalid/busybox:1
              command: [sh, -c, 'true']
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: objects, namespace: batch-full}, spec: {hard: {count/jobs.batch: "0"}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sweep, namespace: batch-full, labels: {step: later}}
spec:
  schedule: "* * * * *"
  jobTemplate:
    spec:
      backoffLimit: 0
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 1
          containers:
            - name: sweep
              image: lab.invalid/busybox:1
              command: [sh, -c, 'true']
