import pytest

from referee.files.reading import names

CATALOGS = {
    "en": {
        "toy.unit.footman": "Footman",
        "toy.unit.siege-engine": {"one": "{count} siege engine", "other": "{count} siege engines"},
        "toy.unit.ship": "Ship",
        "toy.area.kings-landing": "King's Landing",
        "toy.area.reach": "The Reach",
        "toy.area.eyrie": "The Eyrie",
        "toy.area.north-bay": "Bay",
        "toy.area.south-bay": "Bay",
        "toy.order.slow": "March −1",
        "toy.order.fast": "March +1",
        "toy.castle.stronghold": "Stronghold",
    },
    "de": {
        "toy.unit.footman": "Fußsoldat",
        "toy.unit.siege-engine": "Belagerungsturm",
        "toy.unit.ship": "Schiff",
        "toy.area.kings-landing": "Königsmund",
        "toy.area.reach": "Die Weite",
        "toy.castle.stronghold": "Festung",
    },
    "fr": {
        "toy.unit.footman": "Fantassin",
        "toy.unit.siege-engine": "Engin de siège",
        "toy.unit.ship": "Bateau",
        "toy.area.kings-landing": "Port-Réal",
        "toy.area.eyrie": "Les Eyrié",
    },
}


@pytest.fixture(autouse=True, scope="module")
def made_up_names():
    """Names come from a made-up catalog, so these tests do not move with the translations."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(names, "catalog", CATALOGS.__getitem__)
        names._keys_by_end.cache_clear()
        yield
    names._keys_by_end.cache_clear()
