# The exporter alone, for any Prometheus. docs/install.md shows how to name your image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [namespace.yaml, rbac.yaml, exporter.yaml]
