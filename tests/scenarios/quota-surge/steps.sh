# shellcheck shell=bash
until_refused surge 'must specify'
apply_later
