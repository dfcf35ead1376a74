# Rendered from the chart by deploy/render. To change it, patch it in a kustomization of your own.
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: "kubecause"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/component: exporter
      app.kubernetes.io/instance: kubecause
      app.kubernetes.io/name: kubecause
---
apiVersion: v1
kind: Service
metadata:
  name: "kubecause"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  type: ClusterIP
  selector:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
  ports:
    - {name: metrics, port: 9797, targetPort: metrics}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "kubecause"
  namespace: "kubecause"
  labels:
    app.kubernetes.io/component: exporter
    app.kubernetes.io/instance: kubecause
    app.kubernetes.io/name: kubecause
    app.kubernetes.io/version: 0.2.0
spec:
  replicas: 2
  # In a cluster that cannot start pods, an upgrade must not cost a replica.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels:
      app.kubernetes.io/component: exporter
      app.kubernetes.io/instance: kubecause
      app.kubernetes.io/name: kubecause
  template:
    metadata:
      labels:
        app.kubernetes.io/component: exporter
        app.kubernetes.io/instance: kubecause
        app.kubernetes.io/name: kubecause
        sidecar.istio.io/inject: "false"
      annotations:
        linkerd.io/inject: disabled
    spec:
      serviceAccountName: "kubecause"
      automountServiceAccountToken: true
      # A Service named kubecause would set KUBECAUSE_* variables, which are read as options.
      enableServiceLinks: false
      containers:
        - name: kubecause
          image: "kubecause:0.2.0"
          imagePullPolicy: IfNotPresent
          args:
            - serve
            - "--log.format=text"
            - "--log.level=info"
          ports:
            - {name: metrics, containerPort: 9797}
          livenessProbe:
            httpGet: {path: /healthz, port: metrics, scheme: HTTP}
            failureThreshold: 6
            periodSeconds: 20
            timeoutSeconds: 10
          readinessProbe:
            httpGet: {path: /readyz, port: metrics, scheme: HTTP}
            failureThreshold: 3
            periodSeconds: 5
            timeoutSeconds: 5
          terminationMessagePolicy: FallbackToLogsOnError
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
            readOnlyRootFilesystem: true
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app.kubernetes.io/component: exporter
            app.kubernetes.io/instance: kubecause
            app.kubernetes.io/name: kubecause
        matchLabelKeys:
        - pod-template-hash
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
      - labelSelector:
          matchLabels:
            app.kubernetes.io/component: exporter
            app.kubernetes.io/instance: kubecause
            app.kubernetes.io/name: kubecause
        matchLabelKeys:
        - pod-template-hash
        maxSkew: 1
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: ScheduleAnyway
