"""Reading a gene set, ours or a user's, from its TOML file."""

import os
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from rabbitgen.errors import RabbitgenError, located
from rabbitgen.files import FilePath, check_format, decode, packaged, parse_toml, read_bytes
from rabbitgen.genes.boxes import Box
from rabbitgen.genes.gene_set import Colour, ColourRow, GeneSet, HealthWarning, Points, Prefix
from rabbitgen.genes.locus import Locus
from rabbitgen.tables import read_table
from rabbitgen.text import listed, printable, quoted
from rabbitgen.traits import Catalogue

FORMAT = 1
BUILT_IN_SETS = ("novice", "cards", "full", "textbook")


class _Entry(NamedTuple):
    name: str
    family: str
    row: ColourRow


def load_gene_set(genes: FilePath | GeneSet) -> GeneSet:
    """A built-in gene set by its name, or a user's own by its path."""
    if isinstance(genes, GeneSet):
        return genes
    if genes in BUILT_IN_SETS:
        return _built_in(genes)
    if not os.path.exists(genes):  # noqa: PTH110 - pathlib is slow to import
        raise RabbitgenError(
            f"{quoted(os.fspath(genes))} is neither a file nor one of {listed(BUILT_IN_SETS)}", field="genes"
        )
    with located(field="genes", file=printable(os.fspath(genes))):
        return _parse(decode(read_bytes(genes)))


@cache
def _built_in(name: str) -> GeneSet:
    return _parse(packaged("rabbitgen", f"data/{name}.toml"))


def _parse(text: str) -> GeneSet:
    document = parse_toml(text)
    check_format(document, FORMAT)
    loci = {name: _locus(name, table) for name, table in document["loci"].items()}
    colours = document["colours"]
    entries = _csv_entries(colours, loci) if isinstance(colours, str) else _toml_entries(colours, loci)
    points = document.get("points")
    return GeneSet(
        document["name"],
        tuple(loci.values()),
        Catalogue(_colours(entries), noun="colour"),
        summary=document.get("summary", ""),
        points=points and Points(points["dominant"], points.get("middle", points["recessive"]), points["recessive"]),
        warnings=tuple(
            HealthWarning(loci[table["locus"]], loci[table["locus"]].mask(table["pairs"]), table["message"])
            for table in document.get("warnings", ())
        ),
        prefixes=[_prefix(name, table, loci) for name, table in document.get("prefixes", {}).items()],
        spellings=document.get("spellings"),
    )


@cache
def usual_loci() -> tuple[Locus, ...]:
    """The loci of the full set, without the cost of loading its colours."""
    document = parse_toml(packaged("rabbitgen", "data/full.toml"))
    return tuple(_locus(name, table) for name, table in document["loci"].items())


def _prefix(name: str, table: Mapping[str, Any], loci: Mapping[str, Locus]) -> Prefix:
    return Prefix(
        name=name,
        aliases=tuple(table.get("aliases", ())),
        place=list(loci).index(table["locus"]),
        mask=loci[table["locus"]].mask(table["pairs"]),
        printed=table.get("printed", True),
        on_white=table.get("on_white", False),
        overrides=table.get("overrides", False),
        look_alikes=tuple(_box(cells, loci) for cells in table.get("look_alikes", ())),
    )


def _locus(name: str, table: Mapping[str, Any]) -> Locus:
    alleles = table["alleles"]
    return Locus(
        name,
        alleles,
        title=table.get("title", name),
        words=table.get("words", alleles),
        frequencies=[Fraction(share) for share in table.get("frequencies", [1] * len(alleles))],
        variant=table.get("variant"),
        lethal=table.get("lethal"),
        unsaid=table.get("unsaid"),
    )


def _box(cells: Mapping[str, str], loci: Mapping[str, Locus]) -> Box:
    return tuple(locus.mask(cells[name]) if cells.get(name) else locus.every for name, locus in loci.items())


def _toml_entries(colours: Mapping[str, Any], loci: Mapping[str, Locus]) -> Iterator[_Entry]:
    for name, tables in colours.items():
        for table in tables if isinstance(tables, list) else [tables]:
            yield _Entry(name, table.get("family", ""), ColourRow(_box(table, loci), tuple(table.get("aliases", ()))))


def _csv_entries(name: str, loci: Mapping[str, Locus]) -> Iterator[_Entry]:
    for _, cells in read_table(packaged("rabbitgen", f"data/{name}"), ("name", "aliases", "family"), tuple(loci)):
        aliases = tuple(cells["aliases"].split(";")) if cells["aliases"] else ()
        yield _Entry(cells["name"], cells["family"], ColourRow(_box(cells, loci), aliases))


def _colours(entries: Iterator[_Entry]) -> Iterator[Colour]:
    by_name: dict[str, list[_Entry]] = {}
    for entry in entries:
        by_name.setdefault(entry.name, []).append(entry)
    for name, group in by_name.items():
        rows = tuple(entry.row for entry in group if entry.family != "look-alike")
        yield Colour(
            name=name,
            aliases=tuple(dict.fromkeys(alias for row in rows for alias in row.aliases)),
            family=group[0].family,
            rows=rows,
            look_alikes=tuple(entry.row.box for entry in group if entry.family == "look-alike"),
        )
