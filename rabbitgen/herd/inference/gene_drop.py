"""A first guess at a tangled locus: simulated herds that are close to the truth, for sampling to start from.

Genes are dropped down the pedigree. Each rabbit is drawn given its drawn parents and mates, and given what iterative
peeling makes of its descendants. Herds that started at random would take very many sweeps to lose a rare allele.
"""

from collections.abc import Collection, Mapping

import numpy as np

from rabbitgen.herd.inference.inheritance import Table, places, transmission
from rabbitgen.herd.inference.junction import TINY
from rabbitgen.herd.inference.model import LocusModel
from rabbitgen.herd.inference.peeling import Peeling, allowed
from rabbitgen.herd.inference.sampling import HERDS, Draws, draw


def drop_genes(model: LocusModel, variables: Collection[int]) -> dict[int, Draws]:
    """States for those of a locus's variables that are among these, which must be whole connected parts."""
    records, rng = model.records, np.random.default_rng(model.place)
    rabbits = {variable - model.first for variable in model.sizes if variable in variables}
    if not rabbits:
        return {}
    table = transmission(model.locus, model.prior)
    peeling = Peeling(records, table, allowed(model.masks, len(table)))
    litters, births = peeling.litters(), np.log(table + TINY)

    def log_odds(rabbit: int, drawn: Mapping[int, Draws]) -> Table:
        """As ``[state, herd]``. A parent that was not drawn has just one pair."""
        own = places(model.masks[rabbit])
        sire, dam = (
            places(model.masks[one])[drawn.get(one, 0)] for one in (records.sires[rabbit], records.dams[rabbit])
        )
        total = np.zeros((len(own), HERDS)) + births[sire, dam, own[:, None]]
        for mating in records.bred_in.get(rabbit, ()):
            buck, doe, _ = records.matings[mating]
            mate, litter, message = (
                (doe, litters[mating], peeling.to_sire) if rabbit == buck else (buck, litters[mating].T, peeling.to_dam)
            )
            if mate in drawn:
                total += litter[own[:, None], places(model.masks[mate])].take(drawn[mate], 1)
            else:
                total += message[mating, own, None]
        return np.asarray(total - total.max(0))

    elders = [rabbit for rabbit in records.elders_first if rabbit in rabbits]
    drawn: dict[int, Draws] = {}
    for rabbit in (*elders, *sorted(rabbits.difference(elders))):
        drawn[rabbit] = draw(np.exp(log_odds(rabbit, drawn)).cumsum(0), rng)
    return {model.first + rabbit: draws for rabbit, draws in drawn.items()}
