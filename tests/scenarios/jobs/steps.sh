# shellcheck shell=bash
soon=$(TZ=IST-5:30 date -d '+70 seconds' '+%-M %-H * * *')
for name in backup digest; do
  kubectl -n batch patch "cronjob/$name" -p "{\"spec\": {\"schedule\": \"$soon\"}}"
done
# One quick run shows how long mirror usually takes.
kubectl -n batch create job mirror-first --from cronjob/mirror --dry-run=client -o json |
  sed 's/sleep 9999/true/' | kubectl create -f -
kubectl -n batch-full wait resourcequota/objects --for jsonpath='{.status.used}' --timeout 120s
apply_later
