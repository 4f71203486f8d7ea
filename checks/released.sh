#!/usr/bin/env bash
# Programs keep working from source: the C and the commands of each release's manual, and its examples, with today's
# library. Each other language's check runs the releases' manuals beside today's, so that no package is built twice.
set -euo pipefail
BUILD=$(realpath "${BUILD:-build}")
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

python3 tools/manuals.py blocks c "$work/blocks"
python3 tools/manuals.py unpack "$work/releases" docs examples
cd "$work"

# Each program checks its own result.
build_and_run() {
    cc -std=c11 -Wall -Wextra -Werror -I"$root/include" "$@" "$BUILD/libhensa.a" -lm -o program
    ./program >output.txt || { echo "$* fails:" && cat output.txt && false; }
}

for release in releases/*; do
    programs=("blocks/${release#*/}"_*.c "$release"/examples/*.c)
    for program in "${programs[@]}"; do
        build_and_run "$program"
    done
    build_and_run "$release"/examples/demo/*.c
    HENSA_MANUAL=$release/docs/cli.md timeout 300 python3 "$root/tests/cli/process.py" "$BUILD/hensa" \
        Process.test_the_manual_shows_real_output
    echo "${release#*/}: ${#programs[@]} programs, the demo and the manual's commands work"
done
