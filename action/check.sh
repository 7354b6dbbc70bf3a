#!/usr/bin/env bash
# The Action's work. Its inputs come as variables, so that none is ever read as shell code.
set -uo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

options=(--format github --markdown "$scratch/summary.md" --hint "${GYRE_HINT:-line}" --lang "${GYRE_LANG:-en}")
# For a branch's first push, GitHub gives the revision before it as all zeros.
[[ ${GYRE_CHANGED:-} =~ ^0*$ ]] || options+=("--changed=$GYRE_CHANGED")
while IFS= read -r glob; do
  [ -z "$glob" ] || options+=("--exclude=$glob")
done <<<"${GYRE_EXCLUDE:-}"

folder=${GYRE_PATH:-.}
[[ $folder == /* || $folder == . ]] || folder=./$folder
gyre check "$folder" "${options[@]}" 2>"$scratch/log"
status=$?

# The log holds file names, which the runner must not take for commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
cat "$scratch/log"
echo "::$token::"

# GitHub drops a summary of more than 1 MiB whole.
[ ! -f "$scratch/summary.md" ] || head -c 1000000 "$scratch/summary.md" >>"$GITHUB_STEP_SUMMARY"
exit "$status"
