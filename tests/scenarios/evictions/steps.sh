# shellcheck shell=bash
rolled_out evictions deployment/thumbnails
kubectl -n evictions set env deployment/thumbnails BYTES=2000000
