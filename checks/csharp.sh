#!/usr/bin/env bash
# Lints and packs the C# binding. Then, outside the checkout and with the package's own files, runs its tests and the
# examples of each manual on .NET and on Mono.
set -euo pipefail
source bindings/csharp/tests/common.sh

# Packing runs the analyzers, with warnings as errors.
dotnet format whitespace --folder bindings/csharp --verify-no-changes
bash bindings/csharp/pack.sh

cd "$outside"
unzip -q "$DIST"/Hensa.*.nupkg -d package
mkdir game
cp package/lib/netstandard2.1/Hensa.Core.dll package/runtimes/linux-x64/native/libhensa.so game
cp "$root/include/hensa.h" game
compile_and_lint -unsafe -reference:game/Hensa.Core.dll -out:game/Hensa.Tests.dll "$root"/bindings/csharp/tests/*.cs
run_on_dotnet_and_mono game/Hensa.Tests.dll
compile_and_lint -reference:game/Hensa.Core.dll -out:game/Bench.dll "$root/bindings/csharp/bench/Bench.cs"

extract_examples examples
for example in examples/*.cs; do
    echo "$example:"
    compile -reference:game/Hensa.Core.dll -out:game/Example.dll "$example"
    run_on_dotnet_and_mono game/Example.dll
done

echo "A new project that takes the package from a folder:"
export NUGET_PACKAGES=$outside/nuget
mkdir project
cp "$(grep -l "lands after" examples/today_csharp_*.cs)" project/Program.cs
cat >project/Game.csproj <<EOF
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net8.0</TargetFramework>
    <RestoreSources>$DIST</RestoreSources>
  </PropertyGroup>
  <ItemGroup><PackageReference Include="Hensa" Version="*" /></ItemGroup>
</Project>
EOF
dotnet run --project project --disable-build-servers | grep -F "2.711 s"

echo "A library whose query has grown is refused at the first call:"
compile -reference:game/Hensa.Core.dll -out:game/Example.dll project/Program.cs
sed -i 's/hensa_lob lob;/& float more;/' "$DIST/hensa.h"
cc -shared -fPIC -I"$DIST" "$root/src/api/status.c" -o game/libhensa.so
ulimit -c 0
for runtime in dotnet mono; do
    refusal=$("$runtime" game/Example.dll 2>&1) && exit 1
    grep -o -m 1 "The native hensa library .* does not match this binding" <<<"$refusal"
done
