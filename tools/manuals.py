"""The programs of today's manual and of each release's, which must all work with today's library and bindings."""

from __future__ import annotations

import argparse
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Each release's commit. Its name starts the names of its programs, so it is one that any language allows a module.
RELEASES = {"v1_1_0": "eb45190"}
SUFFIXES = {"c": "c", "cpp": "cpp", "csharp": "cs", "gdscript": "gd", "js": "js", "lua": "lua", "python": "py"}


def unpack_releases(folder: Path, paths: list[str]) -> None:
    """Writes those paths of each release under FOLDER/RELEASE."""
    for release, commit in RELEASES.items():
        (folder / release).mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", commit, *paths], cwd=ROOT)
        subprocess.run(["tar", "--extract", "--directory", folder / release], input=archive, check=True)


def blocks_of(tree: Path, language: str) -> Iterator[tuple[str, str]]:
    """Each block's page and line, and its code."""
    for page in [tree / "README.md", *sorted(tree.glob("docs/*.md"))]:
        text = page.read_text("utf-8")
        for block in re.finditer(rf"^```{language}\n(.*?)^```", text, re.M | re.S):
            line = text.count("\n", 0, block.start()) + 1
            yield f"{page.stem.lower().replace('-', '_')}_{line}", block[1]


def write_blocks(language: str, folder: Path) -> list[Path]:
    """Writes each block to FOLDER/MANUAL_PAGE_LINE.SUFFIX, where MANUAL is `today` or a release."""
    folder.mkdir(parents=True, exist_ok=True)
    programs = []
    with tempfile.TemporaryDirectory() as unpacked:
        unpack_releases(Path(unpacked), ["README.md", "docs"])
        for manual, tree in {"today": ROOT, **{it: Path(unpacked, it) for it in RELEASES}}.items():
            blocks = list(blocks_of(tree, language))
            if not blocks:
                raise SystemExit(f"The manual `{manual}` has no {language} block.")
            for place, code in blocks:
                programs.append(folder / f"{manual}_{place}.{SUFFIXES[language]}")
                programs[-1].write_text(code, "utf-8")
    return programs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    blocks = commands.add_parser("blocks", help=write_blocks.__doc__)
    blocks.add_argument("language", choices=SUFFIXES)
    blocks.add_argument("folder", type=Path)
    unpack = commands.add_parser("unpack", help=unpack_releases.__doc__)
    unpack.add_argument("folder", type=Path)
    unpack.add_argument("paths", nargs="+")
    arguments = parser.parse_args()
    if arguments.command == "blocks":
        write_blocks(arguments.language, arguments.folder)
    else:
        unpack_releases(arguments.folder, arguments.paths)


if __name__ == "__main__":
    main()
