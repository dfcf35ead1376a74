# shellcheck shell=bash
kubectl annotate storageclass standard storageclass.kubernetes.io/is-default-class-
gets_no_class() { ! kubectl apply -f manifest.yaml --selector step=later --dry-run=server -o yaml | grep 'storageClassName: standard'; }
until_ok gets_no_class
apply_later
