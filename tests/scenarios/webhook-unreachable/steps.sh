# shellcheck shell=bash
trust_ca validatingwebhookconfiguration/slow.walled.example "$LAB/ca.crt"
rolled_out walled deployment/hook
until_refused walled-apps 'deadline exceeded\|Timeout exceeded'
apply_later
