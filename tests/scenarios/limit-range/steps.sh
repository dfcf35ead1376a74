# shellcheck shell=bash
has_default() { kubectl -n tiny run probe --image none --dry-run=server -o yaml | grep 128Mi; }
until_ok has_default
apply_later
