# shellcheck shell=bash
rolled_out storefront deployment/web
kubectl -n storefront set image deployment/web web=lab.invalid/absent:2
