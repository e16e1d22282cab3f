"""What each diagram shows: a made-up coast, the pieces on it, and the ways that are open or barred.

A diagram is 360 wide. Its lands reach down to the coast at 100, and its seas on to 200.
"""

from dataclasses import dataclass
from typing import NamedTuple

from referee.games.thrones.screens.map.lots import Lot

Point = tuple[int, int]
OURS, THEIRS = "baratheon", "lannister"


class Way(NamedTuple):
    name: str  # its words are the message `thrones.diagram.<diagram>.<name>`
    allowed: bool
    points: tuple[Point, ...]
    number_at: Point


@dataclass(frozen=True)
class Diagram:
    name: str  # `thrones.diagram.<name>` describes it
    lots: dict[Point, Lot]
    ways: tuple[Way, ...]
    attacks: tuple[tuple[Point, ...], ...] = ()
    land_borders: tuple[int, ...] = (90, 180, 270)
    sea_borders: tuple[int, ...] = (135, 225)
    has_sea: bool = True
    inland: bool = False  # one more area, above all the others
    port: Point | None = None


def _army(house: str, order: str | None = None) -> Lot:
    return Lot(house, (("footman", 1),), order=order)


def _fleet(house: str, order: str | None = None) -> Lot:
    return Lot(house, (("ship", 1),), order=order)


TRANSPORT = Diagram(
    "transport",
    {(45, 36): _army(OURS, "march"), (50, 174): _fleet(OURS), (180, 174): _fleet(OURS), (300, 174): _fleet(THEIRS)},
    (
        Way("chain", True, ((60, 58), (60, 122), (204, 122), (204, 44)), (204, 72)),
        Way("gap", False, ((28, 58), (28, 144), (315, 144), (315, 44)), (315, 72)),
    ),
)
SUPPORT = Diagram(
    "support",
    {
        (45, 72): _army(OURS, "support"),
        (135, 72): _army(OURS, "march"),
        (228, 72): _army(THEIRS),
        (315, 24): _army(OURS, "support"),
        (180, 170): _fleet(OURS, "support"),
    },
    (
        Way("land", True, ((315, 44), (315, 72), (256, 72)), (315, 72)),
        Way("ship", True, ((180, 150), (212, 90)), (192, 128)),
        Way("far", False, ((45, 52), (45, 22), (228, 22), (228, 50)), (135, 22)),
    ),
    attacks=(((172, 72), (202, 72)),),
)
SUPPORT_AT_SEA = Diagram(
    "support-at-sea",
    {
        (50, 156): _fleet(OURS, "march"),
        (180, 156): _fleet(THEIRS),
        (315, 156): _fleet(OURS, "support"),
        (180, 28): _army(OURS, "support"),
    },
    (
        Way("ship", True, ((276, 156), (208, 156)), (252, 156)),
        Way("land", False, ((180, 48), (180, 132)), (180, 76)),
    ),
    attacks=(((92, 156), (152, 156)),),
    land_borders=(100, 260),
)
RAID = Diagram(
    "raid",
    {
        (45, 24): _army(OURS, "raid"),
        (135, 24): _army(THEIRS, "march"),
        (225, 24): _army(THEIRS, "consolidate"),
        (50, 168): _fleet(THEIRS, "support"),
        (180, 168): _fleet(OURS, "raid"),
        (315, 168): _fleet(THEIRS, "support"),
    },
    (
        Way("coast", True, ((198, 148), (220, 46)), (203, 124)),
        Way("sea", True, ((216, 168), (278, 168)), (240, 168)),
        Way("march", False, ((164, 148), (142, 50)), (158, 124)),
        Way("ashore", False, ((45, 44), (45, 142)), (45, 74)),
    ),
)
RETREAT = Diagram(
    "retreat",
    {
        (112, 26): _army(THEIRS),
        (140, 68): _army(OURS),
        (260, 68): Lot(THEIRS, token=True),
        (175, 174): _fleet(OURS),
        (300, 174): _fleet(OURS),
    },
    (
        Way("free", True, ((156, 50), (156, -42)), (156, 18)),
        Way("ship", True, ((140, 86), (140, 134), (320, 134), (320, 44)), (280, 134)),
        Way("origin", False, ((114, 68), (24, 68)), (90, 68)),
        Way("enemy", False, ((168, 68), (234, 68)), (186, 68)),
    ),
    attacks=(((20, 26), (82, 26)),),
    land_borders=(70, 200, 280),
    sea_borders=(110, 240),
    inland=True,
)
FALLING_BACK = Diagram(
    "falling-back",
    {(180, 26): _army(THEIRS), (180, 68): _army(OURS)},
    (
        Way("origin", True, ((154, 68), (52, 68)), (100, 68)),
        Way("other", False, ((206, 68), (308, 68)), (260, 68)),
    ),
    attacks=(((52, 26), (152, 26)),),
    land_borders=(120, 240),
    has_sea=False,
)

HARBOUR = (150, 100)
PORT = Diagram(
    "port",
    {HARBOUR: _fleet(OURS), (150, 24): _army(OURS), (310, 150): _fleet(THEIRS)},
    (
        Way("out", True, ((150, 122), (150, 190)), (150, 148)),
        Way("enemy", False, ((284, 146), (180, 114)), (244, 134)),
        Way("land", False, ((124, 24), (76, 24), (76, 60), (112, 76)), (76, 44)),
        Way("other-sea", False, ((128, 112), (30, 160)), (96, 128)),
    ),
    land_borders=(260,),
    sea_borders=(70,),
    port=HARBOUR,
)
PORT_SUPPORT = Diagram(
    "port-support",
    {
        HARBOUR: _fleet(OURS, "support"),
        (50, 26): _army(OURS),
        (312, 26): _army(THEIRS, "march"),
        (170, 178): _fleet(OURS),
        (316, 178): _fleet(THEIRS, "march"),
    },
    (
        Way("sea", True, ((134, 118), (104, 148), (104, 178), (144, 178)), (104, 148)),
        Way("land", False, ((122, 78), (72, 50)), (104, 68)),
    ),
    attacks=(((274, 26), (80, 26)), ((278, 178), (198, 178))),
    land_borders=(260,),
    sea_borders=(260,),
    port=HARBOUR,
)
PORT_RAID = Diagram(
    "port-raid",
    {
        HARBOUR: _fleet(OURS, "raid"),
        (60, 26): _army(OURS),
        (312, 26): _army(THEIRS, "raid"),
        (170, 178): _fleet(THEIRS, "raid"),
    },
    (
        Way("out", True, ((134, 118), (96, 148), (96, 178), (130, 178)), (96, 148)),
        Way("in", True, ((210, 178), (246, 178), (246, 148), (182, 118)), (246, 150)),
        Way("land", False, ((296, 46), (212, 82)), (262, 60)),
    ),
    land_borders=(260,),
    sea_borders=(),
    port=HARBOUR,
)

DIAGRAMS = {
    "thrones.transport.chain": TRANSPORT,
    "thrones.transport.limits": TRANSPORT,
    "thrones.support.adjacent": SUPPORT,
    "thrones.support.declare": SUPPORT,
    "thrones.support.strength": SUPPORT,
    "thrones.support.land-and-sea": SUPPORT_AT_SEA,
    "thrones.raid.reach": RAID,
    "thrones.raid.targets": RAID,
    "thrones.retreat.defender": RETREAT,
    "thrones.retreat.attacker": FALLING_BACK,
    "thrones.port.location": PORT,
    "thrones.port.entry": PORT,
    "thrones.port.support": PORT_SUPPORT,
    "thrones.port.raid": PORT_RAID,
}
