#!/usr/bin/env bash
# Sourced by the C# and Unity checks. Leaves $root, a fresh $DIST with the drop-in files, and $outside, a folder
# that is not in the checkout.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 MSBUILDDISABLENODEREUSE=1
# These programs end before profiling them could pay.
export DOTNET_TieredPGO=0
root=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
export DIST=$outside/dist
python3 tools/amalgamate.py "$DIST"

dotnet_root=$(dirname "$(realpath "$(command -v dotnet)")")
sdk=$dotnet_root/sdk/$(dotnet --version)
netstandard=$(find "$dotnet_root/packs/NETStandard.Library.Ref" -name netstandard.dll)

# The compiler alone, as Unity runs it: C# 9 against netstandard2.1.
compile() {
    dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -langversion:9 -warnaserror -optimize -reference:"$netstandard" "$@"
}

# The same with the SDK's recommended analyzers, less the rules that bindings/.editorconfig turns off and the one
# that asks for an assembly version.
compile_and_lint() {
    local analyzers=$sdk/Sdks/Microsoft.NET.Sdk/analyzers
    compile -analyzer:"$analyzers/Microsoft.CodeAnalysis."{,CSharp.}NetAnalyzers.dll -nowarn:CA1016 \
        -analyzerconfig:"$analyzers/build/config/analysislevel_8_recommended.globalconfig" \
        -nowarn:"$(sed -n 's/.*\.\(CA[0-9]*\)\.severity = none/\1/p' "$root/bindings/.editorconfig" | paste -sd,)" "$@"
}

run_on_dotnet_and_mono() {
    echo '{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "8.0.0"}}}' \
        >"${1%.dll}.runtimeconfig.json"
    rm -f "${1%.dll}.deps.json"
    dotnet "$1"
    mono "$1"
}

# Writes each C# block of each manual to FOLDER, or to FOLDER/unity if it is for Unity.
extract_examples() {
    python3 "$root/tools/manuals.py" blocks csharp "$1"
    mkdir "$1/unity"
    grep -l '^using UnityEngine' "$1"/*.cs | xargs mv --target-directory "$1/unity"
}
