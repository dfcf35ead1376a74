# shellcheck shell=bash
rolled_out orders deployment/mongo
kubectl -n orders rollout restart deployment/mongo
