"""Writes the bindings' generated files: python3 -m tools.bindgen [--check]."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from . import csharp, godot, javascript, lua, python
from .model import Header, HeaderError
from .reader import read_header

ROOT = Path(__file__).resolve().parents[2]

# Each gives the lines of its files, by their paths in the repository.
EMITTERS: list[Callable[[Header], dict[str, list[str]]]] = [
    csharp.emit,
    godot.emit,
    javascript.emit,
    lua.emit,
    python.emit,
]


def generate(header_text: str) -> dict[Path, bytes]:
    header = read_header(header_text)
    return {ROOT / path: "\n".join([*lines, ""]).encode() for emit in EMITTERS for path, lines in emit(header).items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bindgen", description="Generate the bindings' low level from the header.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    check: bool = parser.parse_args().check
    try:
        files = generate((ROOT / "include/hensa.h").read_text(encoding="utf-8"))
    except HeaderError as error:
        sys.exit(f"include/hensa.h: {error}")
    stale = [path for path, content in files.items() if not path.exists() or path.read_bytes() != content]
    if check and stale:
        sys.exit("\n  ".join(["These are out of date. Run `make bindings`:", *map(str, stale)]))
    for path in stale:
        path.write_bytes(files[path])
        print(f"Wrote {path.relative_to(ROOT)}")
    print(f"All {len(files)} generated files are current.")


if __name__ == "__main__":
    main()
