#!/usr/bin/env python3
"""Tests of hensa as a process: memory, pipes, terminals, and its output in other parsers."""

import csv
import io
import json
import os
import pty
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

PROGRAM = Path(sys.argv[1]).resolve()
MANUAL = Path(os.environ.get("HENSA_MANUAL", Path(__file__).parents[2] / "docs" / "cli.md"))
PROBLEMS = b"id,target_x,target_vz,speed,gravity_y\n"
AIM = ["aim", "--target", "6,0", "--speed", "2"]
SCORE = ["score", "-", "--shooter", "0,0", "--speed", "50", "--radius", "1", "--max-learning", "0"]
PREDICT = ["predict", "-", "--horizon", "1", "--radius", "1", "--max-learning", "0"]
AWKWARD_ID = "<script>&\"'\\,;\n偏差 🏹]]>"


def output(arguments: list[str], given: bytes = b"") -> bytes:
    return subprocess.run([PROGRAM, *arguments], input=given, stdout=subprocess.PIPE, check=True).stdout


def peak_kib(arguments: list[str], header: bytes, row: bytes, rows: int) -> int:
    """The most that the program has had resident, read while it waits for the end of its input."""
    with subprocess.Popen([PROGRAM, *arguments], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as child:
        assert child.stdin
        child.stdin.write(header)
        child.stdin.writelines(row % (i, 20 + i % 50) for i in range(rows))
        child.stdin.write(b"\n" * 200_000)  # more than a pipe holds, so every row has been read
        child.stdin.flush()
        status = Path(f"/proc/{child.pid}/status").read_text()
    assert child.returncode == 0
    return int(status.split("VmHWM:")[1].split()[0])


class Process(unittest.TestCase):
    def test_memory_does_not_grow_with_rows(self) -> None:
        for arguments, header, row, many in (
            (["solve", "-"], PROBLEMS, b"shot %d,%d.5,3,40,-9.81\n", 1_000_000),
            (PREDICT, b"t,x\n", b"%d,%d.5\n", 100_000),
            (SCORE, b"t,x\n", b"%d,%d.5\n", 100_000),
        ):
            small, large = (peak_kib(arguments, header, row, rows) for rows in (1000, many))
            print(f"{arguments[0]}: {small} KiB on 1,000 rows, {large} KiB on {many:,}")
            self.assertLess(large - small, 1024)  # shared libraries alone vary by 300

    def test_an_answer_comes_before_the_next_row(self) -> None:
        with subprocess.Popen([PROGRAM, "solve", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
            assert child.stdin and child.stdout
            child.stdin.write(PROBLEMS + b"a,6,0,2,0\r")
            child.stdin.flush()
            child.stdout.readline()
            self.assertTrue(child.stdout.readline().startswith(b"a,hit,3,"))

    def test_an_endless_line_is_refused(self) -> None:
        run = subprocess.run([PROGRAM, "solve", "/dev/zero"], capture_output=True, check=False)
        self.assertEqual(run.returncode, 1)
        self.assertIn(b"longer than 1 MiB", run.stderr)

    def test_a_full_disk_is_an_error(self) -> None:
        table = ["table", "--speed", "3", "--gravity", "1"]
        for arguments in (["solve", "-"], PREDICT, SCORE, AIM, [*AIM, "--svg", "/dev/full"], table, ["--version"]):
            given = PROBLEMS if "solve" in arguments else b"t,x\n"
            with open("/dev/full", "wb") as full:
                out = subprocess.DEVNULL if "--svg" in arguments else full.fileno()
                run = subprocess.run(
                    [PROGRAM, *arguments], input=given, stdout=out, stderr=subprocess.PIPE, check=False
                )
            self.assertEqual(run.returncode, 1, arguments)
            self.assertIn(b"No space left", run.stderr)

    def test_a_closed_pipe_is_a_quiet_error(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        run = subprocess.run([PROGRAM, *AIM], stdout=writer, stderr=subprocess.PIPE, check=False)
        os.close(writer)
        self.assertEqual((run.returncode, run.stderr), (1, b""))

    def test_a_terminal_gets_progress(self) -> None:
        screen, terminal = pty.openpty()
        subprocess.run([PROGRAM, *SCORE], input=b"t,x\n0,1\n", stdout=subprocess.DEVNULL, stderr=terminal, check=True)
        self.assertIn(b"\r0 rows", os.read(screen, 4096))
        os.close(screen)
        os.close(terminal)

    def test_an_id_survives_other_parsers(self) -> None:
        self.assertEqual(json.loads(output([*AIM, "--json", "--id", AWKWARD_ID]))["id"], AWKWARD_ID)
        picture = ElementTree.fromstring(output([*AIM, "--svg", "-", "--id", AWKWARD_ID]))
        self.assertEqual(picture.findtext("{*}title"), f"{AWKWARD_ID}: A hit after 3 s of flight")
        table = io.StringIO()
        csv.writer(table, "excel-tab").writerows([("id", "target_x", "speed"), (AWKWARD_ID, 6, 2)])
        answers = output(["solve", "-"], table.getvalue().encode("utf-16")).decode()
        self.assertEqual([row["id"] for row in csv.DictReader(io.StringIO(answers))], [AWKWARD_ID])

    def test_the_manual_shows_real_output(self) -> None:
        """Runs its console blocks. `cat` makes the file that it shows, and `...` ends a shortened output."""
        blocks = "".join(re.findall(r"```console\n(.*?)```", MANUAL.read_text(), re.DOTALL))
        steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", blocks, re.MULTILINE)
        self.assertGreater(len(steps), 5)
        environment = os.environ | {"PATH": f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}"}
        with tempfile.TemporaryDirectory() as folder:
            for line, shown in steps:
                if line.startswith("cat "):
                    Path(folder, line[4:]).write_text(shown)
                    continue
                printed = subprocess.check_output(line, shell=True, cwd=folder, env=environment, text=True)
                start, dots, _ = shown.partition("...\n")
                self.assert_close(printed[: len(start) + 100] if dots else printed, start, bool(dots))

    def assert_close(self, printed: str, shown: str, is_shortened: bool) -> None:
        """The same words, and numbers that differ at most in their last digits."""
        got, wanted = (re.split(r"(-?\d[\d.]*(?:e-?\d+)?)", text.strip()) for text in (printed, shown))
        if is_shortened:
            got = [*got[: len(wanted) - 1], got[len(wanted) - 1].split("\n")[0]]
        self.assertEqual(got[::2], wanted[::2], printed)
        for a, b in zip(got[1::2], wanted[1::2]):
            self.assertAlmostEqual(float(a), float(b), delta=1e-4 * (1 + abs(float(b))), msg=printed)

    def test_the_manual_names_every_column_and_flag(self) -> None:
        manual = MANUAL.read_text()
        for command in ("aim", "solve", "table", "predict", "score"):
            for name in re.findall(r"^  (--[\w-]+|\w+(?=\{))", output([command, "--help"]).decode(), re.MULTILINE):
                self.assertIn(f"`{name}", manual)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
