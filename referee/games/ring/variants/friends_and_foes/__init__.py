"""Friends & Foes. Bree, Isengard and the new cards are components; here are the rules that they need."""

from referee.games.ring.rules.hooks import Box
from referee.games.ring.variants.friends_and_foes import fights, foes, skips, spells

BOX = Box(
    "friends-and-foes",
    steps=(*foes.STEPS, *fights.STEPS, *skips.STEPS, *spells.STEPS),
    handlers=(*foes.HANDLERS, *fights.HANDLERS, *skips.HANDLERS),
    joins={"first-activity": "first-tile-foe", "turn-end": "foe-limit"},
    replaces={"card-symbol": "foes", "offer-cards": "offer-foes", "travel": "crossroads"},
    questions=("foes", "crossroads"),
    watch=foes.military_victory,
    choices={"action": fights.free_defeat},
    any_time=fights.paid_fights,
    effects={"foes": "foe", "defeat-any": "foe"},
    trophies=foes.trophies,
    checklist=foes.checklist,
    audit=foes.audit,
)
