# shellcheck shell=bash
until_refused mesh 'failed calling webhook'
apply_later
