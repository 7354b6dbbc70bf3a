#!/usr/bin/env bash
# Readies one of GitHub's Ubuntu runners, and builds gyre into a folder unless it is there already.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup build
# Ubuntu 24.04 forbids the sandbox by default, and the runner is thrown away after the job.
sudo sysctl --quiet --ignore kernel.apparmor_restrict_unprivileged_userns=0
[ ! -x "$1/gyre" ] || exit 0
cmake --preset command --log-level=WARNING
cmake --build --preset command --target gyre_command
install -D build/release/gyre "$1/gyre"
