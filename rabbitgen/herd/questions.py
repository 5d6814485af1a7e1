"""The breeders' questions, asked of a herd: the same answers as for typed colours, from the joint posterior."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest
from itertools import combinations_with_replacement
from math import prod

from rabbitgen.breeding.answer import Grounds, as_list, check_litter, read_alleles
from rabbitgen.breeding.belief import Belief, Pairs, narrowed
from rabbitgen.breeding.carriers import AlleleTest, CarrierTest, Tried
from rabbitgen.breeding.crossing import Asked, Cross
from rabbitgen.breeding.planning import Plan, target_boxes
from rabbitgen.breeding.punnett import read_loci
from rabbitgen.breeding.routes import Search, sketch
from rabbitgen.breeding.sires import Sires, Suspect, check_question
from rabbitgen.breeding.stock import Breeder, Stock
from rabbitgen.breeding.trials import Trial
from rabbitgen.errors import RabbitgenError, TooLargeError
from rabbitgen.evidence import Evidence, Kits
from rabbitgen.files import FilePath
from rabbitgen.genes import Locus
from rabbitgen.herd.finding import find_rabbit
from rabbitgen.herd.study import Study
from rabbitgen.herd.witness import UNIT, Witness
from rabbitgen.question import MAX_KIT_ENTRIES, read_litter, read_one
from rabbitgen.rabbit import Sex
from rabbitgen.solver.mendel import offspring

MAX_CHOSEN_FROM = 2_000
"""A plan chooses from at most this many rabbits: those named, or else the last in the file."""

MAX_JOINT_PAIRS = 100_000
"""The most combinations of pairs, at one locus, of a buck, a doe and those of their kits that have bred."""

_SHORTLISTED = 10
_MATES_TRIED, _MATES_NAMED = 12, 3


def cross(
    witness: Witness, buck: str, doe: str, litter: int | None, only_proven: bool, punnett: Sequence[str]
) -> Cross:
    """See `Herd.cross`."""
    if litter is not None:
        check_litter(litter)
    asked = Asked(litter, only_proven, read_loci(as_list(punnett), witness.genes))
    couple = witness.find(buck, "buck", "buck"), witness.find(doe, "doe", "doe")
    parents, (inbreeding,) = [*map(witness.rabbit, couple)], witness.study.kinship([couple])
    return witness.signed(Cross(witness.belief(*couple), parents, witness.grounds(), asked, inbreeding))


def carrier_test(witness: Witness, rabbit: str, carries: str, mate: str | None) -> CarrierTest:
    """See `Herd.carrier_test`."""
    carried = read_alleles(carries, witness.genes)
    places = [witness.find(rabbit, "rabbit")]
    tested = witness.rabbit(places[0])
    if mate is not None:
        places.append(witness.find(mate, "mate", tested.sex and ("doe" if tested.sex == "buck" else "buck")))
    tried = Tried(witness.rabbit(places[1]).evidence) if mate is not None else None
    answer = CarrierTest(witness.belief(*places), tested, carried, tried, witness.grounds())
    for allele in answer.alleles:
        _name_mates(witness, places[0], allele, answer.grounds)
    return witness.signed(answer)


def _name_mates(witness: Witness, place: int, allele: AlleleTest, grounds: Grounds) -> None:
    """Find the last few rabbits of the file that would test an allele about as well as the best kind of mate."""
    if not (best := allele.best_mate):
        return
    tested, animals = witness.rabbit(place), witness.study.pedigree.animals
    fitting = [
        other
        for other in _at_hand(witness)[::-1]
        if other != place and (not tested.sex or animals[other].sex != tested.sex)
        if all(not own & ~needed for own, needed in zip(witness.posterior.box(other), best.needed, strict=True))
    ]
    best.mates = {}
    for other in sorted(fitting, key=lambda other: not animals[other].sex)[:_MATES_TRIED]:
        mate = witness.rabbit(other)
        trial = Trial(witness.belief(place, other), [tested.evidence, mate.evidence], allele.carried, grounds)
        if trial.rivals(best):
            best.mates[mate.id] = mate.label
        if len(best.mates) == _MATES_NAMED:
            break


def compare_sires(study: Study, prior: FilePath, bucks: Sequence[str], doe: str | None, kits: Sequence[str]) -> Sires:
    """See `Herd.compare_sires`."""
    bucks, kits = as_list(bucks), as_list(kits)
    check_question(bucks, kits)
    if doe is None:
        listed_kits, dam = _litter_in(study, kits)
        witness = Witness(study.without_parents(listed_kits), prior)
        litter = [Kits(narrowed(kit.evidence, kit.box)) for kit in map(witness.rabbit, listed_kits)]
        bred = [kit for kit in listed_kits if kit in study.records.bred_in]
        unweighed = [entry for kit, entry in zip(listed_kits, litter, strict=True) if kit not in bred]
    else:
        witness = Witness(study, prior)
        dam, listed_kits, bred = witness.find(doe, "doe", "doe"), [], []
        litter = unweighed = read_litter(kits, study.genes, study.breed)

    suspects = []
    for place in dict.fromkeys(witness.find(text, "bucks", "buck") for text in bucks):
        buck = witness.rabbit(place)
        if any(witness.study.kinship([(place, kit) for kit in listed_kits])):
            raise RabbitgenError(f"{buck.label} is one of these kits, or descends from one", field="bucks")
        couple = _with_kits_that_bred(witness, place, dam, bred)
        suspects.append(Suspect(buck.id, buck.label, buck, couple, UNIT ** (len(study.genes.loci) + 1)))
    grounds = witness.grounds([entry.evidence for entry in litter])
    return witness.signed(Sires(suspects, witness.rabbit(dam), litter, grounds, unweighed))


def _litter_in(study: Study, kits: Sequence[str]) -> tuple[list[int], int]:
    """The places of some kits of the herd, and of their dam."""
    if len(kits) > MAX_KIT_ENTRIES:
        raise TooLargeError(f"the limit is {MAX_KIT_ENTRIES} kits", field="kits")
    try:
        places = list(dict.fromkeys(find_rabbit(study.pedigree, text, field="kits") for text in kits))
    except RabbitgenError as error:
        error.problem += " (for a litter that is not in the file, give the doe as well as the kits' colours)"
        raise
    dam, *others = {study.pedigree.animals[place].dam for place in places}
    if dam is None or others:
        raise RabbitgenError("the kits of a litter must all have the same dam in the file", field="kits")
    return places, dam


def _with_kits_that_bred(witness: Witness, buck: int, doe: int, kits: Sequence[int]) -> Belief:
    """A buck and a doe, weighted by how much likelier the herd is if some of its founders are really their kits."""
    boxes = [witness.posterior.box(place) for place in (buck, doe, *kits)]
    if max(prod(map(int.bit_count, masks)) for masks in zip(*boxes, strict=True)) > MAX_JOINT_PAIRS:
        raise TooLargeError("too many of these kits have kits of their own to weigh them all; name fewer", field="kits")

    def as_kits(locus: Locus, table: Mapping[Pairs, float]) -> dict[Pairs, float]:
        weights, squares = witness.posterior.prior.weights[locus], offspring(locus)
        as_founder = [weight / sum(weights) for weight in weights]
        odds: dict[Pairs, float] = {}
        for (his, hers, *own), chance in table.items():
            if ratio := prod(squares[his][hers].count(pair) / 4 / as_founder[pair] for pair in own):
                odds[his, hers] = odds.get((his, hers), 0) + chance * ratio
        return odds

    branches = witness.branches([buck, doe, *kits])
    return witness.whole((odds, map(as_kits, witness.genes.loci, tables)) for odds, tables in branches)


def plan(witness: Witness, target: str, rabbits: Sequence[str], litter: int) -> Plan:
    """See `Herd.plan`."""
    check_litter(litter)
    wanted, rabbits = read_one(target, "target", witness.genes, witness.study.breed), as_list(rabbits)
    if len(rabbits) > MAX_CHOSEN_FROM:
        raise TooLargeError(f"the limit is {MAX_CHOSEN_FROM:,} rabbits", field="rabbits")
    at_hand = list(dict.fromkeys(witness.find(text, "rabbits") for text in rabbits)) or _at_hand(witness)
    if len(at_hand) < 2:
        raise RabbitgenError("a plan needs at least two rabbits to start from: a buck and a doe", field="rabbits")
    grounds = witness.grounds([wanted])
    if not rabbits:
        which = f"the last {MAX_CHOSEN_FROM:,} rabbits" if len(at_hand) == MAX_CHOSEN_FROM else "every rabbit"
        note = f"The plan may use {which} of the file, sold or not. To choose from fewer, name them."
        grounds = replace(grounds, notes=[*grounds.notes, note])

    places = _shortlist(witness, at_hand, wanted, grounds)
    couples = list(combinations_with_replacement(places, 2))
    kinship = dict(zip(couples, witness.study.kinship(couples), strict=True))
    stock = Stock(
        [
            Breeder(rabbit.id, rabbit.label, rabbit.sex, rabbit.evidence, witness.roughly(place))
            for place, rabbit in zip(places, map(witness.rabbit, places), strict=True)
        ],
        grounds,
        joint=lambda one, other: witness.belief(places[one], places[other]),
        kinship=lambda one, other: kinship[places[min(one, other)], places[max(one, other)]],
    )
    return witness.signed(Plan(stock, wanted, litter))


def _at_hand(witness: Witness) -> list[int]:
    """The rabbits that have a row of their own and lived; of very many, the last."""
    animals = witness.study.pedigree.animals
    recorded = [place for place, animal in enumerate(animals) if animal.row is not None] or range(len(animals))
    return [place for place in recorded[-MAX_CHOSEN_FROM:] if witness.lived(place)]


def _shortlist(witness: Witness, places: Sequence[int], target: Evidence, grounds: Grounds) -> list[int]:
    """The most promising few of each sex, and the best with each set of the target's alleles. The later wins a tie."""
    search, animals = Search(witness.genes, grounds.in_play, target_boxes(target)), witness.study.pedigree.animals
    promise = cache(lambda place: (round(search.promise(sketch(witness.posterior.odds(place))), 9), place))
    by_sex: dict[Sex | None, list[int]] = {}
    by_alleles: dict[object, list[int]] = {}
    for place in places:
        masks = zip(witness.genes.loci, witness.posterior.box(place), target.hull, strict=True)
        proved = tuple(
            allele for locus, own, mask in masks for allele in locus.known(own) if allele in locus.known(mask)
        )
        by_sex.setdefault(animals[place].sex, []).append(place)
        by_alleles.setdefault((animals[place].sex, proved), []).append(place)
    varied = nlargest(2 * _SHORTLISTED, (max(alike, key=promise) for alike in by_alleles.values()), key=promise)
    return sorted({*varied, *(place for own in by_sex.values() for place in nlargest(_SHORTLISTED, own, key=promise))})
