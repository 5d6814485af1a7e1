"""A resolved herd as a table that a breeder can keep, and that we read back.

The columns that we read hold only what the breeder recorded. What was worked out goes under headers that no reader
knows, so that a conclusion never comes back as evidence and outlives the record that it rested on.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rabbitgen.files import FilePath
from rabbitgen.herd.readers.headers import VERSION_HEADER
from rabbitgen.herd.readers.rows import FORMAT
from rabbitgen.herd.saving import Kind, check_destination, replace_file, write_table

__all__ = ["check_destination", "export_table", "write_export"]

if TYPE_CHECKING:
    from rabbitgen.herd.resolution import Resolution

_RECORDED = ("id", "name", "ear", "sex", "sire", "dam", "colour", "genotype")
_WORKED_OUT = ("proved genotype", "proved by relatives", "inbreeding")
_ABOUT = ("problems", "gene set", "prior", "method", VERSION_HEADER)


def export_table(resolution: "Resolution", kind: Kind) -> bytes:
    """The file's content: a header, and one row a rabbit."""
    return write_table(_rows(resolution), kind)


def write_export(path: FilePath, resolution: "Resolution", *, source: FilePath | None = None) -> None:
    """Save the table as CSV or XLSX, as its name says, but never over `source`, the file that the herd came from."""
    replace_file(path, export_table(resolution, check_destination(path, source)))


def _rows(resolution: "Resolution") -> Iterator[list[str | float]]:
    genes, animals = resolution.pedigree.genes, resolution.pedigree.animals
    loci = [locus for locus in genes.loci if locus.variant is None or locus.name in resolution.in_play]
    alleles = [
        (locus, allele, ["/".join(pair) for pair in locus.pairs if allele in pair])
        for locus in loci
        for allele in locus.alleles
        if allele == locus.variant or (locus.variant is None and allele not in (locus.alleles[0], locus.name))
    ]
    problems: dict[str, list[str]] = {}
    for problem in resolution.problems:
        if problem.rabbits:
            problems.setdefault(problem.rabbits[0], []).append(problem.message)

    chances = [f"chance of {locus.called(allele)}" for locus, allele, _ in alleles]
    yield [*_RECORDED, *_WORKED_OUT, *chances, *_ABOUT]
    for animal, rabbit in zip(animals, resolution.rabbits, strict=True):
        sire, dam = ("" if parent is None else animals[parent].id for parent in (animal.sire, animal.dam))
        revealed, odds = rabbit.revealed, rabbit.probabilities
        yield [
            *(animal.id, animal.name or "", animal.ear or "", animal.sex or "", sire, dam),
            *(animal.colour, animal.genotype, rabbit.genotype),
            ", ".join(locus.called(allele) for locus in loci for allele in dict.fromkeys(revealed.get(locus.name, ()))),
            round(float(rabbit.inbreeding), 4),
            *(_chance(odds[locus.name], pairs) if odds else "" for locus, _, pairs in alleles),
            " ".join(problems.get(animal.id, ())),
            *(genes.name, resolution.prior, resolution.method, FORMAT),
        ]


def _chance(odds: dict[str, float], pairs: list[str]) -> float:
    """The chance of any of these pairs. Only a certainty is rounded to 0 or 1."""
    chances = [odds[pair] for pair in pairs if pair in odds]
    if len(chances) in (0, len(odds)):
        return float(bool(chances))
    return min(max(round(sum(chances), 3), 0.001), 0.999)
