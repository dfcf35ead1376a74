# shellcheck shell=bash
bound zonal stranded
bound zonal near
apply_later
