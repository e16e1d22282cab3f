"""The mix of the tiles that come with the Sauron box, which we do not know."""

from functools import partial

from referee.games.ring.model.ids import named
from referee.games.ring.screens.my_copy.effects import Editor
from referee.text import say
from referee.ui.kit import Children, Node, badge, grid, note, panel, row, stepper
from rulebook.ring.components import Box


def mixes(editor: Editor) -> Children:
    yield note(say("ring.ui.copy.tiles.hint"))
    for box in editor.facts.tiles_in_box:
        if box != "base":
            yield _mix(editor, box)


def _mix(editor: Editor, box: Box) -> Node:
    facts, total = editor.facts, editor.facts.tiles_in_box[box]
    counts = {name: tile.copies.get(box, 0) for name, tile in facts.tiles.items() if box in tile.perhaps_in}

    def count(tile: str, copies: int) -> None:
        editor.amend({"tiles": {tile: {"copies": {box: copies or None}}}})

    steppers = [
        stepper(
            f"{box}:{name}",
            named("tile", name),
            copies,
            partial(count, name),
            high=total,
            symbol=f"ring/{facts.tiles[name].glyph}",
        )
        for name, copies in counts.items()
    ]
    listed = sum(counts.values())
    look = "good" if listed == total else "bad" if listed > total else ""
    progress = badge(say("ring.ui.copy.tiles.listed", count=listed, total=total), look=look)
    return panel(named("box", box), row(progress), grid(steppers, width=300), look="ring-spaced")
