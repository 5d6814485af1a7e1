"""A breeder's herd, and the questions that can be asked of it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rabbitgen.breeding.carriers import CarrierTest
from rabbitgen.breeding.crossing import Cross
from rabbitgen.breeding.planning import Plan
from rabbitgen.breeding.sires import Sires
from rabbitgen.files import FilePath, read_bytes
from rabbitgen.genes import load_gene_set, load_prior
from rabbitgen.herd import questions
from rabbitgen.herd.blame import Inquiry
from rabbitgen.herd.chart import draw_chart
from rabbitgen.herd.effort import USUAL, Effort, Progress, silent
from rabbitgen.herd.finding import find_rabbit
from rabbitgen.herd.inference.kinship import Kinship
from rabbitgen.herd.inference.posterior import Posterior
from rabbitgen.herd.inference.records import ClashError, Records
from rabbitgen.herd.inference.suspicion import weigh
from rabbitgen.herd.pedigree import Pedigree
from rabbitgen.herd.problems import impossible, suspicious
from rabbitgen.herd.readers import LIMITS, read_pedigree
from rabbitgen.herd.resolution import Check, Resolution
from rabbitgen.herd.why import Why
from rabbitgen.herd.witness import Witness


def read_herd(
    path: FilePath,
    genes: FilePath = "full",
    *,
    breed: str | None = None,
    columns: Mapping[str, str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> "Herd":
    """Read a herd from a spreadsheet, or from another program's export.

    A fault in a row costs only that row, and is listed among the answer's problems.

    Args:
        genes: A built-in gene set's name, or the path of your own.
        breed: Settles names whose meaning depends on the breed.
        columns: The header of each field whose header we would not recognise, as in ``{"sire": "Papa"}``.
        sheet: The one sheet of a workbook to read.
        encoding: The encoding of a text file, if it is not UTF-8, UTF-16 or Windows-1252.

    Raises:
        RabbitgenError: The file is not a herd, or is too large.
    """
    gene_set, data = load_gene_set(genes), read_bytes(path, LIMITS.file_bytes)
    name = os.fspath(path)
    pedigree = read_pedigree(data, name, gene_set, columns=columns, sheet=sheet, encoding=encoding, breed=breed)
    return Herd(pedigree, breed=breed)


class Herd:
    """Rabbits with their parents and colours. Get one from `read_herd`.

    A question names a rabbit by its id, ear number or name. Its `prior` is ``default``, ``equal``, or the path of a
    file of allele frequencies; only odds depend on it. A herd that cannot be is an answer, not an error: the records in
    doubt are set aside, and the rest are used.
    """

    def __init__(
        self, pedigree: Pedigree, effort: Effort = USUAL, progress: Progress = silent, *, breed: str | None = None
    ) -> None:
        self.breed = breed
        self.pedigree, self.genes, self.effort, self.progress = pedigree, pedigree.genes, effort, progress
        self.records = Records.of(pedigree)
        self.in_play = frozenset[str]().union(*(text.in_play for text in {one.evidence for one in pedigree.animals}))
        self._trusted, self._problems = self.records, pedigree.problems
        self._latest: Resolution | None = None

    def resolve(self, prior: FilePath = "default") -> Resolution:
        """What the whole herd proves about each rabbit's genes, and the odds of the rest."""
        frequencies = load_prior(prior, self.genes)
        if self._latest is None or not self._latest.rests_on(frequencies):
            self._latest = None  # its tables make room for the new ones
            try:
                posterior = Posterior(self._trusted, frequencies, self.effort, self.progress)
            except ClashError as clash:
                self._set_mistakes_aside(clash)
                return self.resolve(prior)
            self._latest = Resolution(self, posterior, list(self._problems))
        return self._latest

    def check(self) -> Check:
        """The records that are faulty, impossible, or possible but suspicious."""
        resolution = self._latest or self.resolve()
        doubts = suspicious(self.pedigree, self._trusted, weigh(self._trusted, self.progress))
        return Check(resolution.genes, resolution.source, resolution.consistent, [*resolution.problems, *doubts])

    def why(self, rabbit: str, allele: str | None = None, prior: FilePath = "default") -> Why:
        """The chain of relatives that proves an allele (``dilute``, ``b``), or else each one that is revealed."""
        place = find_rabbit(self.pedigree, rabbit, field="rabbit")
        return Why(self.resolve(prior), place, allele)

    def chart(self, rabbit: str, generations: int = 4) -> str:
        """A rabbit's pedigree of three or four generations, as SVG."""
        place = find_rabbit(self.pedigree, rabbit, field="rabbit")
        return draw_chart(self._latest or self.resolve(), place, generations)

    def cross(
        self,
        buck_id: str,
        doe_id: str,
        prior: FilePath = "default",
        *,
        litter: int | None = None,
        only_proven: bool = False,
        punnett: Sequence[str] = (),
    ) -> Cross:
        """The odds of each colour from two of the rabbits, and the kits' inbreeding. See `rabbitgen.cross`."""
        return questions.cross(Witness(self, prior), buck_id, doe_id, litter, only_proven, punnett)

    def carrier_test(
        self, rabbit: str, carries: str, *, mate: str | None = None, prior: FilePath = "default"
    ) -> CarrierTest:
        """The odds that a rabbit carries an allele, and which mates would show it. See `rabbitgen.carrier_test`."""
        return questions.carrier_test(Witness(self, prior), rabbit, carries, mate)

    def compare_sires(
        self, bucks: Sequence[str], doe: str | None = None, kits: Sequence[str] = (), *, prior: FilePath = "default"
    ) -> Sires:
        """Which of some bucks can have sired a litter, and the odds among those.

        With a doe, `kits` are the colours of a litter that is not in the herd. Without one they are rabbits of the
        herd, whose recorded sire is ignored.
        """
        return questions.compare_sires(self, prior, bucks, doe, kits)

    def plan(self, target: str, rabbits: Sequence[str] = (), *, litter: int = 6, prior: FilePath = "default") -> Plan:
        """The best pairings for a colour and a route to it, from these rabbits or else all. See `rabbitgen.plan`."""
        return questions.plan(Witness(self, prior), target, rabbits, litter)

    def without_parents(self, places: Sequence[int]) -> "Herd":
        """The herd with some of its rabbits made founders."""
        animals = self.pedigree.animals.copy()
        for place in places:
            animals[place] = animals[place]._replace(sire=None, dam=None)
        return Herd(replace(self.pedigree, animals=animals), self.effort, self.progress, breed=self.breed)

    def posterior(self, prior: FilePath) -> Posterior:
        """Every rabbit's odds, by its place in the pedigree."""
        return self.resolve(prior).posterior

    def kinship(self, couples: Sequence[tuple[int, int]]) -> list[float]:
        """The inbreeding that a kit of each couple would have, by the pedigree as recorded."""
        return self._kinship.between(couples)

    def inbreeding(self) -> list[float]:
        """Each rabbit's inbreeding, by the pedigree as recorded."""
        return [self._kinship.inbreeding[mating] for mating in self.records.born_in]

    @cached_property
    def _kinship(self) -> Kinship:
        return Kinship(self.records)

    def _set_mistakes_aside(self, clash: ClashError) -> None:
        inquiry = Inquiry(self.pedigree, self._trusted, clash, self.effort, self.progress)
        self._problems = [*impossible(self.pedigree, inquiry), *self._problems]
        self._trusted = inquiry.trusted()

    def __repr__(self) -> str:
        return f"<Herd of {len(self.pedigree.animals)} rabbits>"
