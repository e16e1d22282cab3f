"""All that lies on the table, house by house: for setting up, and for the sheet of a game that is packed up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from referee.core.inventory import Item, Part, filled, item
from referee.games.thrones.model.battle import Battle, Fighter
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES
from referee.games.thrones.model.ids import (
    DECKS,
    TRACKS,
    Deck,
    House,
    Track,
    area_name,
    area_names,
    house_name,
    house_names,
    name_of,
    order_name,
)
from referee.games.thrones.model.orders import is_assumed
from referee.games.thrones.model.position import ACTION_STEPS, Position, Secret, Task
from referee.games.thrones.model.setup import Options
from referee.games.thrones.model.units import in_words
from referee.games.thrones.rules.battle_arithmetic.abilities import describe
from referee.games.thrones.rules.board import board_of
from referee.games.thrones.rules.hands import card_name
from referee.text import Text, say

WINTER = name_of("westeros", "winter-is-coming")


def inventory(facts: Facts, position: Position, story: Sequence[Text] = ()) -> list[Part]:
    board = board_of(facts, position)
    ports = [port for name, port in facts.boards[board.id].ports.items() if name in board.areas]
    forces = [item(area_name(area), say("thrones.sheet.strength", strength=n)) for area, n in position.neutral.items()]
    rows = {deck: [name_of("westeros", card) for card in position.queue.get(deck, ())] for deck in DECKS}
    closed = item(say("thrones.sheet.closed"), *area_names(position.options.closed_areas))
    parts = [
        Part("round", say("thrones.sheet.game"), filled(*_round(position))),
        Part("tracks", say("thrones.sheet.tracks"), tuple(_track(position, track) for track in TRACKS)),
        *(_house(facts, position, house) for house in position.setup.players),
        Part("battle", say("thrones.sheet.battle"), filled(*_battle(facts, position.battle))),
        Part("neutral", say("thrones.sheet.neutral"), filled(*forces, closed)),
        Part("gone", say("thrones.sheet.gone"), _by_deck(cards_gone(story))),
        Part("rows", say("thrones.sheet.rows"), _by_deck(rows)),
        Part("ports", say("thrones.sheet.ports"), tuple(item(area_name(it.land), area_name(it.sea)) for it in ports)),
    ]
    return [part for part in parts if part.items]


def cards_gone(story: Sequence[Text]) -> dict[Deck, list[Text]]:
    """Those under each deck. Winter is Coming shuffles them back in, and the card drawn in its place is the first."""
    gone: dict[Deck, list[Text]] = {deck: [] for deck in DECKS}
    wintry: list[Deck] = []
    for line in story:
        cards, anew = line.values.get("cards"), line.values.get("card")
        if line.key == "thrones.story.westeros" and isinstance(cards, tuple):
            drawn = {deck: card for deck, card in zip(DECKS, cards, strict=False) if isinstance(card, Text)}
            gone |= {deck: [] if card == WINTER else [*gone[deck], card] for deck, card in drawn.items()}
            wintry = [deck for deck, card in drawn.items() if card == WINTER]
        elif line.key == "thrones.story.redraw" and wintry and isinstance(anew, Text) and anew != WINTER:
            gone[wintry.pop(0)].append(anew)
    return gone


def _by_deck(cards: dict[Deck, list[Text]]) -> tuple[Item, ...]:
    return filled(*(item(_deck(deck), *cards[deck]) for deck in DECKS))


def _deck(deck: Deck) -> Text:
    return say("thrones.sheet.deck", deck=name_of("deck", deck))


def _round(position: Position) -> Iterator[Item]:
    yield item(say("thrones.sheet.round"), position.round)
    yield item(say("thrones.sheet.wildlings"), position.wildlings)
    yield item(say("thrones.sheet.drawn"), *(name_of("westeros", card) for card in position.drawn))
    yield item(say("thrones.sheet.deceived"), house_name(position.deceived) if position.deceived else None)
    for place, task in enumerate(reversed(position.stack)):
        yield item(say("thrones.sheet.then" if place else "thrones.sheet.now"), *_task(task))
    yield item(say("thrones.sheet.options"), *_options(position.options))


def _task(task: Task) -> Iterator[Text]:
    yield name_of("step", task.step)
    if task.track:
        yield name_of("track", task.track)
    if task.deck:
        yield _deck(task.deck)
    if task.area:
        yield area_name(task.area)
    if task.house:
        part = "acted-last" if task.step in ACTION_STEPS else "lowest-bid" if task.step == "wildling-losses" else "for"
        yield say(f"thrones.sheet.{part}", house=house_name(task.house))
    if task.houses:
        yield say("thrones.sheet.to-come", houses=house_names(task.houses))
    for key, amounts in (("thrones.sheet.bid", task.bids), ("thrones.sheet.collected", task.collected)):
        yield from (say(key, house=house_name(house), power=power) for house, power in amounts.items())


def _options(options: Options) -> Iterator[Text]:
    """Those that differ from the usual."""
    if options.castles_to_win:
        yield say("thrones.sheet.option.goal", castles=options.castles_to_win)
    if options.final_tie == "shared":
        yield say("thrones.ui.option.tie.shared")
    for name, value in options.model_dump(exclude_defaults=True).items():
        if isinstance(value, bool):
            label = name_of("ui.option", "absent" if name == "absent_houses_stand" else name)
            yield say("thrones.sheet.option.on" if value else "thrones.sheet.option.off", option=label)


def _track(position: Position, track: Track) -> Item:
    order, borrower = house_names(position.tracks[track]), position.borrowed.get(track)
    return item(
        name_of("track", track),
        *(say("thrones.sheet.place", place=place, house=house) for place, house in enumerate(order, 1)),
        say("thrones.sheet.borrowed", house=house_name(borrower)) if borrower else None,
        say("thrones.sheet.blade-used") if track == "fiefdoms" and position.blade_used else None,
    )


def _house(facts: Facts, position: Position, house: House) -> Part:
    state, areas = position.houses[house], [area for area, held in position.areas.items() if held.house == house]
    off_the_board = Counter[str](state.placed) - Counter(position.orders.get(area, "none") for area in areas)
    items = filled(
        *(item(area_name(area), *_area(position, area)) for area in areas),
        item(say("thrones.sheet.power"), state.power),
        item(say("thrones.sheet.supply"), state.supply),
        item(say("thrones.sheet.discards"), *(card_name(facts, card) for card in state.discards)),
        item(say("thrones.sheet.spent"), *(name_of("one-time", order) for order in state.spent)),
        item(say("thrones.sheet.carried-out"), *map(order_name, off_the_board.elements())),
        item(say("thrones.sheet.face-down"), *_face_down(position.secrets.get(house, Secret()))),
    )
    return Part("house", house_name(house), items, house, f"thrones/house-{house}")


def _area(position: Position, area: str) -> Iterator[Text | None]:
    holding, order = position.areas[area], position.orders.get(area)
    yield in_words(holding.units) if holding.units else None
    yield say("thrones.state.routed", units=in_words(holding.routed)) if holding.routed else None
    yield say("thrones.sheet.token") if holding.token else None
    yield say("thrones.sheet.fortification") if holding.fortification else None
    if order:
        yield say("thrones.sheet.unknown-order") if order == "unknown" else order_name(order)
    yield say("thrones.sheet.star-unknown") if is_assumed(position, area) else None
    yield name_of("one-time", position.one_time[area]) if area in position.one_time else None


def _face_down(secret: Secret) -> Iterator[Text]:
    """That there is a choice, and never which."""
    if secret.one_time_area:
        yield say("thrones.sheet.secret.one-time", area=area_name(secret.one_time_area))
    elif secret.one_time is not None:
        yield say("thrones.sheet.secret.no-one-time")
    yield from (
        name_of("sheet.secret", kind) for kind in ("orders", "bid", "cards") if getattr(secret, kind) is not None
    )


def _battle(facts: Facts, battle: Battle | None) -> Iterator[Item]:
    if battle is None:
        return
    yield item(say("thrones.sheet.battle.area"), area_name(battle.area))
    yield item(say("thrones.sheet.battle.origin"), area_name(battle.origin), order_name(battle.order))
    yield item(say("thrones.sheet.battle.units"), in_words(battle.units))
    for area, units in battle.later.items():
        yield item(say("thrones.sheet.battle.later"), area_name(area), in_words(units))
    for role, fighter in battle.fighters.items():
        yield item(name_of("battle.title", role), *_fighter(facts, fighter))
    for role in ROLES:
        areas = area_names(area for area, side in battle.support.items() if side == role)
        yield item(name_of("sheet.battle.support", role), *areas)
    for pending in battle.abilities:
        yield item(
            say("thrones.sheet.battle.ability"), name_of("battle.title", pending.role), describe(pending.ability)
        )
    again = say("thrones.sheet.battle.marches-again") if battle.marches_again else None
    yield item(say("thrones.sheet.battle.winner"), battle.winner and name_of("battle.title", battle.winner), again)
    yield item(say("thrones.sheet.battle.casualties"), battle.casualties or None)


def _fighter(facts: Facts, fighter: Fighter) -> Iterator[Text | None]:
    yield house_name(fighter.house)
    yield card_name(facts, fighter.card) if fighter.card else None
    yield say("thrones.sheet.battle.spent", power=fighter.spent) if fighter.spent else None
    yield say("thrones.sheet.battle.by-hand", strength=f"{fighter.by_hand:+d}") if fighter.by_hand else None
    yield say("thrones.sheet.battle.blade") if fighter.blade else None
    yield say("thrones.sheet.battle.slain", units=in_words(fighter.slain)) if fighter.slain else None
