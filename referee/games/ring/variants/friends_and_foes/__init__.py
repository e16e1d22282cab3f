"""Friends & Foes. Bree, Isengard and the new cards are components; here are the rules that they need."""

from referee.games.ring.rules.hooks import Box, plug_in
from referee.games.ring.variants.friends_and_foes import fights, foes, skips, spells

__all__ = ["fights", "foes", "skips", "spells"]

plug_in(
    Box(
        "friends-and-foes",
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
)
