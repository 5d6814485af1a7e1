"""How long `rabbitgen trio` takes from start to exit, against a bare import of Click."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

import rabbitgen

RUNS = 60
PROGRAM = Path(sys.executable).with_name("rabbitgen")
COMMANDS = {
    "import click": [sys.executable, "-c", "import click"],
    "trio, novice": [PROGRAM, "trio", "black", "black", "lilac"],
    "trio, cards": [PROGRAM, "trio", "opal", "chocolate otter", "lilac"],
    "trio, full": [PROGRAM, "trio", "brkn blue tort", "black otter", "blue otter", "2 REW"],
}


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main():
    compileall.compile_dir(Path(rabbitgen.__file__).parent, quiet=1)  # as pip does on installing
    rounds = [[seconds(command) for command in COMMANDS.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(COMMANDS, medians, strict=True):
        print(f"{name:14}{median * 1000:6.1f} ms  {median / medians[0]:.2f} x")


if __name__ == "__main__":
    main()
