#!/usr/bin/env bash
# The script that fits the tracker's starting weights: its types, which need NumPy's, and a tiny generated recording.
set -euo pipefail
export OPENBLAS_NUM_THREADS=1 PYTHONDONTWRITEBYTECODE=1
python=${PYTHON:-/usr/bin/python3} # Debian's, which has NumPy
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mypy --strict --cache-dir "${BUILD:-build}/mypy-fit" --python-executable "$python" tools/fit_tracker

awk 'BEGIN {
    print "target,t,x,z"
    for (target = 1; target <= 3; target++)
        for (tick = 0; tick < 600; tick++)
            print target "," tick / 30 "," 4 * sin(tick / 20) + sin(tick / 7 + target) "," tick * target / 30
}' >"$work/weave.csv"
fit() {
    "$python" -m tools.fit_tracker --replay "${BUILD:-build}/tests/replay_tracker" --output "$work/weights.h" \
        --kind Weavers 0.5 "$work/weave.csv" "$@"
}

fit --hold-out weave/3
grep -q 'held out weave/3\.' "$work/weights.h"
# The header compiles, and says that a guess is likelier where more of the past's continuations lie.
cc -x c -include "$work/weights.h" -o "$work/read" - <<'EOF'
static const float weights[4][10] = HN_STARTING_WEIGHTS;
int main(void) { return !(weights[0][2] + weights[0][3] > 0 && weights[1][2] + weights[1][3] > 0); }
EOF
"$work/read"

fit --hold-out weave/3 --report | grep -E 'Weavers \| learning \| .hit_chance. .*[0-9]+: [0-9]+'
{ fit --hold-out nobody 2>&1 || true; } | grep 'nobody matches none of weave/1'
