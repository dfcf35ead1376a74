# shellcheck shell=bash
rolled_out media deployment/player
kubectl -n media scale deployment/player --replicas 2
