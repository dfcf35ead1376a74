# shellcheck shell=bash
rolled_out dead-database deployment/db
apply_later
for caller in orders invoices reports accounts search; do rolled_out dead-database "deployment/$caller"; done
# Long enough for the first revision to be known as one that works.
sleep 20
kubectl -n dead-database set env deployment/db DATA_DIR-
