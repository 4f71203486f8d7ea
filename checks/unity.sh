#!/usr/bin/env bash
# Packs the Unity package and checks its metadata. Unity itself is not run: the packed scripts are compiled as each
# supported version would have them, against a test double of UnityEngine, and run with the packed Linux library.
set -euo pipefail
source bindings/csharp/tests/common.sh
tests=$root/bindings/unity/tests

dotnet format whitespace --folder bindings/unity --verify-no-changes
bash bindings/unity/pack.sh
cd "$outside"
tar --extract --file "$DIST"/hensa-unity-*.tgz
python3 "$tests/check_package.py" package

mkdir game
cp package/Plugins/Linux/libhensa.so "$tests"/saved/*.txt game
extract_examples examples
python3 "$root/tools/manuals.py" unpack released bindings/unity/package/Samples~
engine=-reference:game/UnityEngine.dll
compile_runtime() { compile -target:library -unsafe "$engine" -recurse:'package/Runtime/*.cs' "$@"; }

# The arguments are the sample's and the manual's scripts, which the tests drive.
run_tests() {
    compile -define:"$unity" "$engine" -reference:game/Hensa.Core.dll -out:game/Tests.dll "$@" "$tests"/*Tests.cs \
        "$root/bindings/csharp/tests/Harness.cs"
    run_on_dotnet_and_mono game/Tests.dll
}

for unity in UNITY_2021_3_OR_NEWER UNITY_2022_3_OR_NEWER,UNITY_6000_0_OR_NEWER; do
    echo "$unity:"
    compile -define:$unity -target:library -out:game/UnityEngine.dll "$tests/UnityEngine.cs"
    compile_runtime -define:$unity,HENSA_PHYSICS_3D,HENSA_PHYSICS_2D -out:game/Hensa.Core.dll
    run_tests package/Samples~/Shooter/*.cs examples/unity/today_*.cs
done

for release in released/*; do
    echo "With the scripts of ${release#*/}:"
    test -f "game/${release#*/}.txt" # its saved fields
    run_tests "$release"/bindings/unity/package/Samples~/Shooter/*.cs "examples/unity/${release#*/}"_*.cs
done

# Unity 6 before its Rigidbody2D was renamed. Each name that it lacks would fail to compile.
early=UNITY_2022_3_OR_NEWER,UNITY_6000_0_OR_NEWER,UNITY_6000_0_10
mkdir early
compile -define:$early -target:library -out:early/UnityEngine.dll "$tests/UnityEngine.cs"
engine=-reference:early/UnityEngine.dll compile_runtime -define:$early,HENSA_PHYSICS_3D,HENSA_PHYSICS_2D -out:early.dll
echo "The scripts compile as 6000.0.10 would have them"

# CA1001 asks for IDisposable, but a component disposes of what it owns in OnDisable.
compile_and_lint -target:library -unsafe "$engine" -recurse:'package/*.cs' -out:linted.dll -nowarn:CA1001 \
    -define:UNITY_6000_0_OR_NEWER,HENSA_PHYSICS_3D,HENSA_PHYSICS_2D

# With neither physics module, for a player that links the C source in.
for player in UNITY_IOS UNITY_WEBGL; do
    compile_runtime -define:$player -out:player.dll
    grep -q __Internal player.dll
done

echo "The Android ARM64 library, loaded under qemu with glibc:"
aarch64-linux-gnu-gcc -I"$DIST" -xc - -Lpackage/Plugins/Android/arm64-v8a -lhensa -o self-test \
    <<<$'#include <hensa.h>\nint main(void) { return hensa_self_test(HENSA_SIMD_BEST, 0) != HENSA_OK; }'
qemu-aarch64-static -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH=package/Plugins/Android/arm64-v8a self-test
echo "it gives the reference bits"
