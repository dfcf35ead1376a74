# Adds the tap to a Deployment, StatefulSet or DaemonSet, as a native sidecar (Kubernetes 1.29 or later).
# Put in your image and your gRPC port, and then:  kubectl patch deployment NAME --patch-file tap-sidecar.yaml
# The namespace must allow NET_RAW, and have the Secret: see docs/grpc.md.
# The Secret's name below must match, or the pod does not start. The chart's is the exporter's name plus -tap.
spec:
  template:
    spec:
      initContainers:
        # It has no probe, so that a tap that is only slow never takes the pod out of its Service.
        - name: kubecause-tap
          image: kubecause:0.2.0
          restartPolicy: Always
          args: [tap, --port, "6565"]
          env:
            - name: KUBECAUSE_TAP_SECRET
              valueFrom:
                secretKeyRef: {name: kubecause-tap, key: secret}
          ports:
            - {name: kubecause-tap, containerPort: 9796}
          resources:
            requests: {cpu: 10m, memory: 16Mi}
            limits: {memory: 64Mi}
          securityContext:
            runAsUser: 0
            runAsNonRoot: false
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL], add: [NET_RAW]}
            seccompProfile: {type: RuntimeDefault}
