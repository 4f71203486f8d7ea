"""Runs each manual's code blocks in one language. What a block prints must match the comments after its prints."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from manuals import write_blocks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=("python", "lua"))
    parser.add_argument("folder", type=Path, help="where the blocks are written and run")
    parser.add_argument("interpreter")
    arguments = parser.parse_args()
    programs = write_blocks(arguments.language, arguments.folder)
    for program in programs:
        code = program.read_text("utf-8")
        printed = subprocess.check_output([arguments.interpreter, program.name], cwd=program.parent, text=True)
        promised = re.findall(r"print\(.*\) +(?:#|--) (.*)", code)
        if [it.split() for it in printed.splitlines()] != [it.split() for it in promised]:
            sys.exit(f"{program.name} printed\n{printed}and not {promised}:\n{code}")
    print(f"manuals: {len(programs)} passed, 0 failed")


if __name__ == "__main__":
    main()
