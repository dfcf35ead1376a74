# shellcheck shell=bash
rolled_out dense deployment/first
apply_later
