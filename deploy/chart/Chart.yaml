apiVersion: v2
name: kubecause
description: A Prometheus exporter that says why things in Kubernetes are stuck
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.27.0-0"
keywords: [prometheus, exporter, alerts, troubleshooting]
