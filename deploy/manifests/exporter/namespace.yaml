apiVersion: v1
kind: Namespace
metadata:
  name: kubecause
  labels:
    app.kubernetes.io/name: kubecause
    pod-security.kubernetes.io/enforce: restricted
