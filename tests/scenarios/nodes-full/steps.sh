# shellcheck shell=bash
rolled_out full deployment/resident
rolled_out full deployment/db
apply_later
