# shellcheck shell=bash
bound records first
apply_later
