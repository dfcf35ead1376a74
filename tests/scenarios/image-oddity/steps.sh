# shellcheck shell=bash
serve_registry 5003
apply_later
