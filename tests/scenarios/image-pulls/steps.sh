# shellcheck shell=bash
serve_registry 5001
apply_later
