#!/usr/bin/env bash
# The README's first C example, built outside the checkout in each way that docs/building.md gives.
set -euo pipefail
BUILD=$(realpath "${BUILD:-build}")
root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cpack --config "$BUILD/CPackConfig.cmake" -B "$work/archive" >/dev/null
python3 tools/amalgamate.py "$work/drop-in"
mkdir "$work/prefix" "$work/repository" "$work/game"
tar -xf "$work"/archive/hensa-*.tar.gz -C "$work/prefix" --strip-components=1

# A repository of the working tree, so that changes are tried before they are committed.
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$work/repository"
cd "$work/repository"
git init --quiet --initial-branch=main
git add .
git -c user.name=check -c user.email=check@example.com -c commit.gpgsign=false commit --quiet --message=snapshot

cd "$work/game"
cp "$root"/tests/consumer/* .
sed 1d "$BUILD/manual/manual_readme_1.c" >main.c
expected=$("$BUILD/manual/manual_readme_1")

expect_example() {
    local route=$1 got
    got=$("$2")
    if [[ -z $got || $got != "$expected" ]]; then
        echo "$route printed '$got', not '$expected'" >&2
        exit 1
    fi
    echo "$route: $got"
}

build_game() {
    cmake -S . -B "$@" --log-level=WARNING >/dev/null
    cmake --build "$1" --parallel "${JOBS:-2}" >/dev/null
}

"$work/prefix/bin/hensa" --help >/dev/null
build_game installed -DCMAKE_PREFIX_PATH="$work/prefix"
expect_example find_package installed/game
expect_example "find_package, shared" installed/game_shared

shared=$(echo "$work"/prefix/lib*/libhensa.so)
diff <(sed -n 's/^HENSA_API [^(]*\(hensa_[a-z_0-9]*\)(.*/\1/p' "$root/include/hensa.h" | sort) \
    <(nm --dynamic --defined-only --format=just-symbols "$shared" | sort)
soname=libhensa.so.$(sed -n 's/^#define HENSA_VERSION_M[A-Z]* //p' "$root/include/hensa.h" | paste -sd.)
readelf --dynamic "$shared" | grep -F "soname: [$soname]" >/dev/null
echo "$soname exports the header's functions and nothing else"

read -ra flags < <(PKG_CONFIG_PATH=$(echo "$work"/prefix/lib*/pkgconfig) pkg-config --cflags --libs hensa)
cc main.c "${flags[@]}" -lm -o with-pkg-config
expect_example pkg-config ./with-pkg-config

build_game fetched -DHENSA_REPOSITORY="file://$work/repository" -DCMAKE_C_FLAGS="-O1 -ffast-math"
expect_example "FetchContent, under fast-math" fetched/game
diff <(fetched/print_hashes | cut -d ' ' -f 1 | sort -u) <("$BUILD/tests/print_hashes" | cut -d ' ' -f 1 | sort -u)
cmake --install fetched --prefix "$work/game-prefix" >/dev/null
if [[ -e $work/game-prefix ]]; then
    echo "As a subproject, hensa installed files of its own." >&2
    exit 1
fi

(cd "$work/repository" && cc -Iinclude "$work/game/main.c" src/hensa.c -lm -o "$work/game/with-one-file")
expect_example src/hensa.c ./with-one-file

cp "$work"/drop-in/hensa.[ch] .
TIMEFORMAT='  compiled in %U s of CPU time'
time cc -c hensa.c
cc -I. main.c hensa.o -lm -o with-drop-in
expect_example "drop-in, as C" ./with-drop-in
time c++ -x c++ -c hensa.c
cc -I. -c main.c
c++ main.o hensa.o -lm -o with-drop-in
expect_example "drop-in, as C++" ./with-drop-in
