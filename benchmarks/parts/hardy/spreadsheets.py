"""Small files that ask for much work, and the widest sheets of the most characters."""

from collections.abc import Callable, Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.figures import Figure, amount_figure, seconds_figure, seconds_of
from benchmarks.seeding.evenings import Group
from benchmarks.server import running_server
from benchmarks.visitor import Visitor
from campaigns import limits
from campaigns.actions.lists import MOST_TRAITS, trait_create
from campaigns.models import Character, Member
from campaigns.spreadsheets.downloading import write_xlsx
from campaigns.systems.sheets import SKILL

Work = Callable[[Visitor], object]


def measure() -> Iterator[Figure]:
    group = Group("Spreadsheets", "2d10", seed=1)
    with running_server() as server:
        gm = Visitor(server, group.gm)
        _preview(gm, write_xlsx([["Name"], ["Vex"]]))  # It imports the libraries.
        for work, content, status in _odd_files():
            seconds = seconds_of(lambda: _preview(gm, content, status))  # noqa: B023
            yield seconds_figure(work, seconds, most=1.5)
        _fill(group)
        own = gm.text(gm.url("characters_export", "csv")).encode()
    work = "2,000 characters with 200 traits"
    yield from _cost(f"XLSX of {work}", group.gm, _download, most=10)
    yield from _cost(f"Previewing the CSV of {work}", group.gm, lambda v: _preview(v, own), most=6)


def _odd_files() -> Iterator[tuple[str, bytes, int]]:
    far = '<row r="2000000000"><c><v>1</v></c></row>'
    styled = "".join(f'<row r="{n}" s="0" customFormat="1"/>' for n in range(3, 1_048_577))
    yield "Refusing an XLSX with a row numbered 2,000,000,000", _with_rows(far), 400
    yield "Reading an XLSX that is formatted down to row 1,048,576", _with_rows(styled), 200
    yield "Reading a CSV with 5 MB of blank lines", b"Name\nVex" + b"\n" * 5_000_000, 200


def _with_rows(xml: str) -> bytes:
    original, end = ZipFile(BytesIO(write_xlsx([["Name"], ["Vex"]]))), b"</sheetData>"
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as package:
        for name in original.namelist():
            package.writestr(name, original.read(name).replace(end, xml.encode() + end))
    return file.getvalue()


def _fill(group: Group) -> None:
    campaign = group.campaign
    uses = campaign.traits.of(SKILL)[0].uses
    for number in range(MOST_TRAITS - len(campaign.lists)):
        trait_create(actor=group.gm, kind=SKILL, name=f"Lore {number}", uses=uses)
    campaign.refresh_from_db()
    values = Character(campaign=campaign).sheet.cleaned()
    numbers = range(limits.CHARACTERS - campaign.characters.count())
    heroes = [Character(campaign=campaign, name=f"Hero {n}", values=values) for n in numbers]
    Character.objects.bulk_create(heroes, batch_size=100)


def _cost(title: str, member: Member, work: Work, *, most: float) -> Iterator[Figure]:
    """On a new server, which has no memory left over from earlier work to use again."""
    with running_server() as server:
        gm = Visitor(server, member)
        gm.get(gm.url("characters_import"))
        with server.memory_watched() as samples:
            seconds = seconds_of(lambda: work(gm))
    yield seconds_figure(title, seconds, most=most)
    yield amount_figure(title, max(samples) / 1e6, samples[0] / 1e6, most=100, unit="MB")


def _download(gm: Visitor) -> None:
    gm.get(gm.url("characters_export", "xlsx"))


def _preview(gm: Visitor, content: bytes, status: int = 200) -> None:
    gm.upload(gm.url("characters_import"), "party", content, expected=status).read()
