"""The trio route's requests a second against the health check's, from 32 clients on loopback.

The service keeps no answers, but the solver remembers each locus, so the card trios are never asked twice. Every reply
is checked against the library. The routes take turns, and each figure is the median of the rounds.
"""

import random
from statistics import median
from time import perf_counter

from rabbitgen import resolve
from tests.service.serving import card_trios, crowd, serving, trio_requests, wrong_replies

ROUNDS, REQUESTS = 5, 1000
TARGET = 0.5


def timed(address, requests):
    start = perf_counter()
    replies = crowd(address, requests)
    return len(requests) / (perf_counter() - start), replies


def measure(address, label, trios):
    health, trio, failures = [], [], 0
    for first in range(ROUNDS):
        rate, replies = timed(address, [("/healthz", None)] * REQUESTS)
        health.append(rate)
        failures += sum(status != 200 for status, _ in replies)
        asked = trios[first::ROUNDS][:REQUESTS]
        rate, replies = timed(address, trio_requests(asked))
        trio.append(rate)
        failures += len(wrong_replies(asked, replies))
    ratio = median(one / other for one, other in zip(trio, health, strict=True))
    print(
        f"{label}: {median(trio):,.0f} a second, health check {median(health):,.0f}; "
        f"ratio {ratio:.2f} (target {TARGET}); {failures} failures"
    )


def main():
    trios = card_trios()
    random.Random(1).shuffle(trios)
    possible = [trio for trio in trios if resolve(*trio).possible]
    with serving() as address:
        measure(address, "Black x black -> lilac", [("black", "black", "lilac")] * ROUNDS * REQUESTS)
        measure(address, "Possible card trios", possible)
        measure(address, f"Random card trios, {1 - len(possible) / len(trios):.0%} of them impossible", trios)


if __name__ == "__main__":
    main()
