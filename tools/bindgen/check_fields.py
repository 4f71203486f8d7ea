"""Holds src/api/fields.h to the header: a struct that has a list there has all of its fields in it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from .model import Struct
from .reader import read_header

ROOT = Path(__file__).resolve().parents[2]


def unlisted(struct: Struct, listed: set[str], prefix: str = "") -> Iterator[str]:
    """A struct within another may be listed whole, or field by field."""
    for field in struct.fields:
        path = prefix + field.name
        if field.type.struct and any(name.startswith(f"{path}.") for name in listed):
            yield from unlisted(field.type.struct, listed, f"{path}.")
        elif path not in listed:
            yield path


def main() -> None:
    header = read_header((ROOT / "include/hensa.h").read_text(encoding="utf-8"))
    lists: dict[str, set[str]] = {}
    for owner, field in re.findall(
        r" {4}X\((\w+), ([a-z][\w.]*),", (ROOT / "src/api/fields.h").read_text(encoding="utf-8")
    ):
        lists.setdefault(owner, set()).add(field)
    missing = [f"{owner}.{path}" for owner, listed in lists.items() for path in unlisted(header.structs[owner], listed)]
    if missing or not lists:
        sys.exit(f"src/api/fields.h has no rule for: {', '.join(missing) or 'any struct'}")
    print(f"Every field of {len(lists)} structs has a rule.")


if __name__ == "__main__":
    main()
