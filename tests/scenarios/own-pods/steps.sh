# shellcheck shell=bash
for name in stuck next in-place by-revision; do rolled_out rolling "deployment/$name"; done
kubectl -n rolling rollout restart deployment/stuck deployment/in-place deployment/by-revision
rolled_out rolling deployment/in-place
rolled_out rolling deployment/by-revision
