# shellcheck shell=bash
until_refused store 'must specify'
apply_later
