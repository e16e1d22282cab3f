"""The pictures for rebuilding a table and for the lesson."""

from referee.core.inventory import Part
from referee.games.ring.model.ids import named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.setup import Setup
from referee.games.ring.queries.board import board_events, board_lines
from referee.games.ring.queries.play import open_question
from referee.games.ring.queries.teaching import figures, first_board, setup_with, start_parts, tokens_missing
from referee.games.ring.screens.board.events import event_list
from referee.games.ring.screens.board.hobbits import fellowship
from referee.games.ring.screens.board.journey import journey
from referee.games.ring.screens.board.lines import activity_lines
from referee.games.ring.screens.board.table import master_board
from referee.games.ring.screens.evening.example import example_end
from referee.games.ring.screens.setup import propose
from referee.text import Text, say
from referee.ui.evening import Teaching
from referee.ui.kit import Child, Children, Node, Words, glyph, h, heading
from referee.ui.kit.rulings import symbol_tap
from rulebook.schema import Language

BOX_SYMBOLS = {"friends-and-foes": "foe", "sauron": "black-rider", "dark-tiles": "sundial"}


def scenario(facts: Facts, now: Position) -> Node | None:
    lines = board_lines(facts, now)
    return h("section.ring-place", activity_lines(lines), data_place=now.place) if lines else None


def table_of(*parts: Child) -> Node:
    return h("div.ring-table.ring-still", *parts)


def _part_picture(facts: Facts, now: Position, part: Part, _language: Language) -> Child:
    if part.kind == "road" and (board := scenario(facts, now)):
        return table_of(board)
    return table_of(master_board(now)) if part.kind == "sauron" else None


def _lesson_picture(facts: Facts, start: Position, chapter: str, language: Language) -> Children:
    board = first_board(facts, start)
    if chapter == "goal":
        yield table_of(journey(facts, start), master_board(start), fellowship(start))
    elif chapter == "scenario":
        yield heading(named("place", board.place))
        yield table_of(scenario(facts, board))
        yield event_list(board_events(facts, board)[:2])
    elif chapter == "turn":
        tiles = {name: tile for name, tile in facts.tiles.items() if "base" in tile.copies}
        yield _key([(tile.glyph, named("tile", name)) for name, tile in tiles.items()])
        yield table_of(scenario(facts, board))
    elif chapter == "help":
        yield _key([(face.glyph, named("face", name)) for name, face in facts.die.items()])
        yield table_of(fellowship(start))
    elif chapter == "scenario-end":
        example = example_end(language)
        yield heading(say("ring.lesson.before"))
        yield table_of(master_board(example.before), fellowship(example.before))
        yield heading(say("ring.lesson.after"))
        yield table_of(master_board(example.after))
    else:
        yield _key([(BOX_SYMBOLS[box], named("box", box)) for box in start.boxes])
        yield table_of(journey(facts, start), master_board(start))


def _key(signs: list[tuple[str, Words]]) -> Node:
    return h(
        "div.key",
        [h("div", glyph(f"ring/{sign}"), h("span", words), tap=symbol_tap("ring", sign)) for sign, words in signs],
    )


def _worked(_facts: Facts, language: Language) -> list[Text]:
    return example_end(language).told


def _step(facts: Facts, now: Position) -> str:
    return open_question(facts, now).step


TEACHING: Teaching[Setup, Facts, Position] = Teaching(
    figures, start_parts, _part_picture, setup_with, _lesson_picture, _worked, _step, tokens_missing, propose
)
