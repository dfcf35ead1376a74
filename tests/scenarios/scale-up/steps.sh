# shellcheck shell=bash
rolled_out deploys deployment/auth
kubectl -n deploys rollout restart deployment/auth
pod_event deploys cluster-autoscaler Normal TriggeredScaleUp 'pod triggered scale-up: [{autopilot 1->2 (max: 1000)}]'
