# shellcheck shell=bash
# Admission takes a moment to learn of a LimitRange.
has_default() { kubectl -n tiny run probe --image none --dry-run=server -o yaml | grep 256M; }
until_ok has_default
apply_later
