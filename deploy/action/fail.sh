# shellcheck shell=bash
# Sourced by the Action's steps. They must run on macOS's bash 3.2, and on Git for Windows.

# fail EXIT_STATUS MESSAGE: the message shows on the run's page. Escaped, it can neither end this command nor start one.
fail() {
  local message=${2//'%'/%25}
  message=${message//$'\r'/%0D}
  echo "::error title=kubecause::${message//$'\n'/%0A}"
  exit "$1"
}
