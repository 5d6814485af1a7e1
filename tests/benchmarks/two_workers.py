"""How much faster two workers simulate than one, by the clock and with start-up. Needs two idle cores."""

import subprocess
import sys
import time
from statistics import fmean, stdev

TURNS = 4
STUDENT_T = 3.182  # 95%, for four turns
COMMAND = "-m evolution_games simulate gene-rummy --players greedy,greedy --games 1500 --seed 1 --json"


def timed(workers):
    started = time.perf_counter()
    answer = subprocess.check_output([sys.executable, *COMMAND.split(), f"--workers={workers}"])
    return time.perf_counter() - started, answer


def main():
    ratios = []
    for _ in range(TURNS):
        (one, answer), (two, same_answer) = timed(1), timed(2)
        assert answer == same_answer
        ratios.append(one / two)
        print(f"one worker {one:.1f} s, two workers {two:.1f} s")
    print(f"two workers are {fmean(ratios):.2f} +/- {STUDENT_T * stdev(ratios) / TURNS**0.5:.2f} times as fast")


if __name__ == "__main__":
    main()
