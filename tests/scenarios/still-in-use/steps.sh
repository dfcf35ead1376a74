# shellcheck shell=bash
until_ok apply_later
kubectl -n lingering wait pod/notebook --for condition=Ready --timeout 180s
kubectl -n torn-down wait pod/reader --for condition=Ready --timeout 180s
kubectl -n lingering delete pvc/notes --wait=false
kubectl delete namespace torn-down --wait=false
