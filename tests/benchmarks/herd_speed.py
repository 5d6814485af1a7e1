"""A herd from file to answer: against pyAgrum, at 100,000 rabbits, and with all eleven genes.

Times are CPU seconds. They run to the whole answer as JSON data, or, like pyAgrum's, just to every rabbit's odds.
"""

import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import rabbitgen
from rabbitgen.genes import load_gene_set, load_prior
from tests.rabbitgen.herd.simulation import Simulation, as_csv

PEER_SECONDS, PEER_BYTES = 20, 3_000_000_000
"""pyAgrum is stopped at these limits, which it passes on many ordinary herds."""


def ours(path, genes="cards", *, as_json=True):
    """Seconds, peak megabytes and method. What only the first herd in a process pays for is paid beforehand."""
    rabbitgen.read_herd(path.with_name("warm.csv"), genes).resolve("equal").to_dict()
    start = time.process_time()
    answer = rabbitgen.read_herd(path, genes).resolve("equal")
    _ = answer.to_dict() if as_json else [rabbit.probabilities for rabbit in answer.rabbits]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.process_time() - start, peak, answer.method


def peer(path, engine):
    from tests.reference import bayes_net

    genes = load_gene_set("cards")
    prior, engine = load_prior("equal", genes), bayes_net.ENGINES[engine]
    bayes_net.posteriors(path.with_name("warm.csv"), genes, prior, engine)
    start = time.process_time()
    resource.setrlimit(resource.RLIMIT_CPU, (int(start) + 1 + PEER_SECONDS,) * 2)
    resource.setrlimit(resource.RLIMIT_AS, (PEER_BYTES,) * 2)
    try:
        bayes_net.posteriors(path, genes, prior, engine)
    except Exception:  # out of memory, or a true herd called impossible; the first has no class of its own
        return None
    return time.process_time() - start


def afresh(function, *arguments):
    """Call a function in a new process. None if that is stopped."""
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        try:
            return pool.submit(function, *arguments).result()
        except BrokenProcessPool:
            return None


def write(path, size, shape, seed):
    path.write_bytes(as_csv(Simulation(size, shape, seed).rabbits))


def best_of_peer(path):
    """The faster engine's least time in three runs, as ours is; None if neither answers."""
    firsts = {engine: seconds for engine in (0, 1) if (seconds := afresh(peer, path, engine))}
    if not firsts:
        return None
    faster = min(firsts, key=firsts.get)
    return min(filter(None, (firsts[faster], afresh(peer, path, faster), afresh(peer, path, faster))))


def against_pyagrum(path):
    print("Against pyAgrum's faster exact engine (target: at least 15 times)")
    for size, shape, seed in (
        (300, "linebred", 1),
        (300, "linebred", 2),
        (300, "closed", 1),
        (600, "linebred", 2),
        (1000, "linebred", 1),
    ):
        write(path, size, shape, seed)
        odds, whole = (min(afresh(partial(ours, as_json=how), path)[0] for _ in range(3)) for how in (False, True))
        theirs = best_of_peer(path)
        verdict = theirs and f"{theirs:.2f} s: {theirs / odds:.0f} times ({theirs / whole:.0f} with our JSON)"
        print(f"  {size:5} {shape:9} {odds:.3f} s; pyAgrum {verdict or 'no answer within its limits'}")


def growth(path):
    print("Line-bred herds (targets: exact; 100,000 at most 15 times 10,000 and under 1,500 MB; full at most 6 times)")
    runs = {}
    for size, repeats in ((1000, 3), (10_000, 3), (100_000, 1)):
        afresh(write, path, size, "linebred", 1)
        runs[size], full = (min(afresh(ours, path, genes) for _ in range(repeats)) for genes in ("cards", "full"))
        shown = ["{:.2f} s, {:.0f} MB, {}".format(*run) for run in (runs[size], full)]
        print(f"  {size:7,}  cards {shown[0]};  full {shown[1]}: {full[0] / runs[size][0]:.1f} times")
    seconds, memory = (runs[100_000][part] / runs[10_000][part] for part in (0, 1))
    print(f"  100,000 against 10,000: {seconds:.1f} times the time, {memory:.1f} times the memory")


def main():
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder, "warm.csv"), 30, "linebred", 0)
        against_pyagrum(Path(folder, "herd.csv"))
        growth(Path(folder, "herd.csv"))


if __name__ == "__main__":
    main()
