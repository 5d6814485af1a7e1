"""A cross, as text: the sure colours first, the rare ones folded away."""

from collections.abc import Sequence
from itertools import groupby

from rabbitgen.breeding.crossing import Cross, Kit
from rabbitgen.breeding.punnett import Punnett
from rabbitgen.breeding.shares import Share
from rabbitgen.breeding.wording import simple_fraction
from rabbitgen.cli.breeding_text import print_grounds, print_rabbits, titles
from rabbitgen.cli.style import bullets, columns, heading, paragraph, styled, width
from rabbitgen.text import counted, percent, printable

_NEARLY_ALL = 0.9
"""A gene that shows one way in this share of the kits is folded away with the rare colours."""


def print_cross(answer: Cross, *, unfolded: bool) -> None:
    """The parents, the warnings, the colours in their groups, the totals by gene and the Punnett square."""
    print_rabbits(answer, list(zip(("Buck", "Doe"), answer.parents, strict=True)))
    if answer.inbreeding is not None:
        paragraph(f"The kits would be {percent(answer.inbreeding)} inbred.")
    if answer.warnings:
        heading("Health")
        bullets(answer.warnings, fg="red")
    if answer.possible:
        _print_colours(answer, unfolded=unfolded)
        _print_traits(answer, unfolded=unfolded)
        if answer.formulas:
            _print_formulas([kit for kit in answer.kits if unfolded or kit.group != "rare"])
        if answer.punnett:
            _print_square(answer.punnett)
    print_grounds(answer)


def _print_colours(answer: Cross, *, unfolded: bool) -> None:
    proven, carrier, rare = (
        [kit for kit in answer.kits if kit.group == group] for group in ("proven", "carrier", "rare")
    )
    overall = any(kit.proven is None or kit.proven.probability != kit.probability for kit in answer.kits)
    heading("If they carry only what is proved")
    shares = sorted(((kit, kit.proven) for kit in proven if kit.proven), key=lambda row: -row[1].probability)
    _print_table(
        answer,
        ["Colour", "", "Odds", *["Overall"] * overall],
        [
            (
                [styled(printable(kit.colour), bold=True), *_odds(share), *[percent(kit.probability)] * overall],
                share,
                "; ".join(filter(None, (kit.needs_text, share.carries_text))),
            )
            for kit, share in shares
        ],
    )
    if overall:
        paragraph("Overall allows for what else they may carry, as does all that follows.", indent="  ", dim=True)
    for title, kits in (("Only if they carry more", carrier), ("Rare", rare if unfolded else [])):
        if kits:
            heading(title)
            _print_table(
                answer, ["Colour", "", "Odds"], [([printable(k.colour), *_odds(k)], k, k.needs_text) for k in kits]
            )
    if rare and not unfolded:
        together = percent(sum(kit.probability for kit in rare))
        paragraph(f"And {counted(len(rare), 'rare colour')}, {together} in all: add --all to list them.", indent="  ")


def _print_traits(answer: Cross, *, unfolded: bool) -> None:
    rows: list[tuple[list[str], Share, str]] = []
    for title, traits in groupby(answer.traits, key=lambda trait: trait.title):
        varied = list(traits)
        if max(trait.probability for trait in varied) >= (1 if unfolded else _NEARLY_ALL):
            continue
        rows += [
            ([printable(title) * (not place), printable(t.name), *_odds(t)], t, "") for place, t in enumerate(varied)
        ]
    if rows:
        heading("By gene, whatever the colour")
        _print_table(answer, ["Gene", "Kits", "", "Odds"], rows, words=2)


def _print_table(
    answer: Cross, head: Sequence[str], rows: Sequence[tuple[list[str], Share, str]], *, words: int = 1
) -> None:
    """Rows that begin with words, go on with figures and the counts for a litter, and end with a remark."""
    counts = [f"Of {answer.litter}", "At least 1"] if answer.litter else []
    table = [[*cells, *_counts(share), printable(remark)] for cells, share, remark in rows]
    table.insert(0, titles([*head, *counts, ""]))
    if not any(row[words] for row in table):
        table = [row[:words] + row[words + 1 :] for row in table]
    columns(table, right=range(words, len(table[0]) - 1))


def _odds(share: Share) -> list[str]:
    return [simple_fraction(share.fraction), percent(share.probability)]


def _counts(share: Share) -> list[str]:
    if share.expected is None or share.at_least_one is None:
        return []
    return ["<0.1" if share.expected < 0.05 else f"{share.expected:.1f}", percent(share.at_least_one)]


def _print_formulas(kits: Sequence[Kit]) -> None:
    heading("How far the odds rest on the prior")
    paragraph(
        "The range is over all that the parents may be. p_d is the frequency of d among founders, and so on.",
        indent="  ",
        dim=True,
    )
    for kit in kits:
        paragraph(
            f"{kit.colour}: from {percent(kit.lowest or 0)} to {percent(kit.highest or 0)}", indent="  ", bold=True
        )
        paragraph(kit.formula or "", indent="    ")


def _print_square(square: Punnett) -> None:
    heading("Punnett square")
    paragraph(square.note, indent="  ", dim=True)
    for named in (True, False):
        cells = [
            [printable(f"{cell.genotype} {(named and cell.colour) or ''}".strip()) for cell in row]
            for row in square.cells
        ]
        if (
            sum(max(map(len, column)) + 2 for column in zip(*cells, strict=True)) + max(map(len, square.buck)) + 2
            <= width()
        ):
            break
    rows = [[styled(gamete, bold=True), *row] for gamete, row in zip(square.buck, cells, strict=True)]
    columns([["", *(styled(gamete, bold=True) for gamete in square.doe)], *rows])
