# shellcheck shell=bash
until_refused render 'must specify'
apply_later
