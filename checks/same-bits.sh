#!/usr/bin/env bash
# Every compiler, processor and back end must give the self test's reference hash.
# Only the CMake builds get floating-point flags: the others rely on the source's pragmas.
# shellcheck disable=SC2317 # the builders are called through start
set -euo pipefail
shopt -s extglob
BUILD=${BUILD:-build}
out=$BUILD/same-bits
printer=tests/platform/print_hashes.c
sources=(src/*/*.c src/*/*/*.c)
drop_in=$out/drop-in/hensa.c
warnings=(-Wall -Wextra -Werror) # some appear only when optimising
emscripten_sse=(-D__{SSE,SSE2,SSE3,SSSE3,SSE4_1,SSE4_2}__) # what its -msse4.2 defines
WINEPREFIX=$(realpath "$BUILD")/wine
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

x86_sets=(portable sse2)
if grep -qw avx2 /proc/cpuinfo; then x86_sets+=(avx2); fi
if grep -qw avx512_vbmi2 /proc/cpuinfo; then x86_sets+=(avx512); fi
x86="${x86_sets[*]/%//kept} ${x86_sets[*]/%//flushed}"
arm="portable/kept neon/kept portable/flushed neon/flushed"

# Each of these builds $program and runs it.

from_make() { "$BUILD/tests/print_hashes"; }

on_x86() {
    "$@" -Iinclude "$printer" -o "$program"
    "$program"
}

# A processor without AVX must be told from one with it.
on_old_x86() { qemu-x86_64-static -cpu core2duo "$BUILD/tests/print_hashes"; }

# The emulated processor has AVX2 but not AVX-512, so this runs the same way on every machine.
with_emulated_avx512() {
    gcc -ffp-contract=off -Wno-psabi -Iinclude "$printer" tests/platform/emulated_avx512.c "$BUILD/libhensa.a" -lm \
        -o "$program"
    qemu-x86_64-static -cpu Haswell "$program"
}

on_arm64() {
    "$@" -Iinclude "$printer" -static -o "$program"
    qemu-aarch64-static "$program"
}

arm64_with_solver_tests() {
    aarch64-linux-gnu-gcc -O2 "${warnings[@]}" -Iinclude -r "${sources[@]}" -o "$program.o"
    for test in test_{aim,batch,drag,lob}; do
        aarch64-linux-gnu-gcc -O1 -ffp-contract=off -Iinclude -Isrc "tests/$test.c" "$program.o" -lm -static \
            -o "$program"
        HENSA_TEST_SCALE=0.1 qemu-aarch64-static "$program" >&2 # emulated floating point is slow
    done
    on_arm64 aarch64-linux-gnu-gcc "$program.o"
}

# Usage: under_wine FOLDER, which holds hensa.dll.
under_wine() {
    x86_64-w64-mingw32-gcc -Iinclude "$printer" "$1/hensa.dll" -o "$program.exe"
    WINEPATH=$(realpath "$1") flock --close "$out/wine.lock" wine "$program.exe" | tr -d '\r'
}

mingw_with_cmake() {
    cmake -S . -B "$program" --log-level=WARNING -DHENSA_WERROR=ON -DHENSA_TOOLS=OFF -DHENSA_TESTS=OFF \
        -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc >/dev/null
    cmake --build "$program" --target hensa_shared >/dev/null
    under_wine "$program"
}

# The very library that the packages hold. Android's are loaded by glibc.
packaged() {
    local folder=$BUILD/natives/$1
    local link=(-Iinclude "$printer" -L"$folder" -lhensa "-Wl,-rpath,$folder" -o "$program")
    bash tools/natives.sh "$1"
    case $1 in
    win-x64) under_wine "$folder" ;;
    linux-x64) gcc "${link[@]}" && "$program" ;;
    *-arm64) aarch64-linux-gnu-gcc "${link[@]}" && qemu-aarch64-static -L /usr/aarch64-linux-gnu "$program" ;;
    *-arm) clang --target=arm-linux-gnueabi -fuse-ld=lld "${link[@]}" &&
        qemu-arm-static -L /usr/arm-linux-gnueabi "$program" ;;
    esac
}

in_webassembly() {
    clang --target=wasm32-wasi "$@" -Iinclude "$printer" "$drop_in" -o "$program.wasm"
    node --no-warnings tests/platform/run_wasi.mjs "$program.wasm"
}

# Usage: start NAME BACK_ENDS COMMAND...
names=()
start() {
    local name=$1 back_ends=$2 program=$out/$1
    shift 2
    while (($(jobs -rp | wc -l) >= ${JOBS:-2})); do wait -n || true; done
    names+=("$name")
    echo "$back_ends" >"$program.wanted"
    {
        "$@" >"$program.hashes"
        touch "$program.ran"
    } 2>"$program.log" &
}

rm -rf "$out"
python3 tools/amalgamate.py "$out/drop-in"

# Optimising is nearly all of the cost, so it is kept for where the optimiser could change a result. Clang fuses
# products even without it.
start arm64-gcc-O2-by-file "$arm" arm64_with_solver_tests
start mingw-cmake "$x86" mingw_with_cmake
start gcc-O3-native "$x86" on_x86 gcc -O3 -march=native "${warnings[@]}" "$drop_in"
start clang++-O3-native "$x86" on_x86 clang++ -x c++ -O3 -march=native "${warnings[@]}" "$drop_in"
start wasm-simd-O2 "portable/kept wasm/kept" in_webassembly -O2 -msimd128 -fno-slp-vectorize "${emscripten_sse[@]}"
start wasm "portable/kept" in_webassembly "${emscripten_sse[@]}"
start arm64-clang "$arm" on_arm64 clang --target=aarch64-linux-gnu "$drop_in"
start clang-native-by-file "$x86" on_x86 clang -march=native "${warnings[@]}" "${sources[@]}"
start gcc-without-avx512 "${x86// avx512\/@(kept|flushed)/}" on_x86 gcc -DHENSA_NO_AVX512 "${warnings[@]}" src/hensa.c
start g++ "$x86" on_x86 g++ -x c++ "$drop_in"
start make "$x86" from_make
start make-without-avx "portable/kept sse2/kept portable/flushed sse2/flushed" on_old_x86
start avx512-by-simde "$(echo {portable,sse2,avx2,avx512}/kept {portable,sse2,avx2,avx512}/flushed)" with_emulated_avx512
start packaged-linux-x64 "$x86" packaged linux-x64
start packaged-win-x64 "$x86" packaged win-x64
start packaged-linux-arm64 "$arm" packaged linux-arm64
start packaged-android-arm64 "$arm" packaged android-arm64
start packaged-android-arm "portable/kept" packaged android-arm
wait
wineserver --wait

failed=0
for name in "${names[@]}"; do
    ran=$(cut -d ' ' -f 3 "$out/$name.hashes" | xargs)
    if [[ ! -e $out/$name.ran || $ran != "$(cat "$out/$name.wanted")" ]]; then
        echo "$name: FAILED, having run [$ran]"
        cat "$out/$name.log"
        failed=1
    elif (($(cut -d ' ' -f 1 "$out/$name.hashes" | sort -u | wc -l) > 1)); then
        sed "s/^/$name: /" "$out/$name.hashes"
    else
        printf '%-26s %s %s\n' "$name" "$(head -c 8 "$out/$name.hashes")" "$ran"
    fi
done
if (($(cut -d ' ' -f 1 "$out"/*.hashes | sort -u | wc -l) != 1)); then
    echo "The hashes differ."
    failed=1
elif grep -qv reference "$out"/*.hashes; then
    echo "All agree, but not with the reference. If results were meant to change, run \`make reference-hash\`."
    failed=1
fi
exit $failed
