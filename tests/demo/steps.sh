# shellcheck shell=bash
team() {
  for namespace in "${@:2}"; do until_ok kubectl label namespace "$namespace" "team=$1"; done
}
team platform policy functions monitoring knative-operator knative-serving knative-serving-ingress serving
team shop shop storefront
team payments payments
team catalog catalog render
team accounts identity profiles
team data kafka

# The lab's one image, under the names of three releases.
tags='["registry.example/payments/api:2.12.0","registry.example/payments/api:2.13.0","registry.example/payments/api:2.14.0"]'
echo "[{\"Config\":\"config.json\",\"RepoTags\":$tags,\"Layers\":[\"layer.tar\"]}]" >"$LAB/image/manifest.json"
tar -C "$LAB/image" -cf "$LAB/releases.tar" manifest.json config.json layer.tar
../lab/cluster load "$LAB/releases.tar"

release() { helm -n payments upgrade --install api chart "$@"; }
release
rolled_out payments deployment/api
release --set tag=2.13.0
rolled_out payments deployment/api

rolled_out catalog deployment/products
apply_later
rolled_out storefront deployment/web

rolled_out identity deployment/auth
kubectl -n identity rollout restart deployment/auth
pod_event identity cluster-autoscaler Normal TriggeredScaleUp 'pod triggered scale-up: [{general 1->2 (max: 20)}]'

# All must have been seen to work for a while, or these edits would pass for a part of the install.
sleep 45
release --set tag=2.14.0,databaseUrl=
kubectl -n catalog patch service/products -p 'spec: {ports: [{port: 80, targetPort: 8000}]}'
