"""The steps of laying a game out, as a list to tick: for a new game, and for one that was packed up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.inventory import Part
from referee.core.model import Model
from referee.text import fill, say
from referee.ui.device import Slot
from referee.ui.evening import Teaching
from referee.ui.kit import Child, Node, h, note, rule_link, toggle, unconfirmed
from referee.ui.seat_view import AnySeatView
from rulebook.schema import CONFIRMED
from rulebook.teaching import Occasion, setup_steps


class Ticks(Model):
    done: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Job:
    id: str
    words: str
    rule: str
    confirmed: bool
    items: Child = None
    picture: Child = None


def jobs(
    view: AnySeatView, teaching: Teaching[Any, Any, Any], occasion: Occasion, position: Any, parts: Sequence[Part]
) -> Iterator[Job]:
    language, boxes = view.device.language, view.game.boxes(view.setup)
    figures = teaching.figures(view.facts, view.game.start(view.facts, view.setup))
    for step in setup_steps(view.game.id):
        if step.only not in (None, occasion) or not step.holds(boxes, figures):
            continue
        if not step.lists:
            yield Job(step.id, fill(step.text[language], figures, language), step.rule, step.evidence in CONFIRMED)
        for part in (part for part in parts if part.kind == step.lists):
            who = view.seat_and_player(part.owner) if part.owner in view.players else part.title
            yield Job(
                f"{step.id}:{part.owner}" if part.owner else step.id,
                fill(step.text[language], {**figures, "who": who}, language),
                step.rule,
                (part.evidence or step.evidence) in CONFIRMED,
                items_of(part),
                teaching.part_picture(view.facts, position, part, language),
            )


def tick_list(listed: Sequence[Job], ticks: Slot[Ticks]) -> Child:
    doubts = note(unconfirmed(), " ", say("evening.unconfirmed")) if not all(job.confirmed for job in listed) else None
    return h("ol.jobs", [_job(job, ticks) for job in listed]), doubts


def progress(listed: Sequence[Job], ticks: Slot[Ticks]) -> Node:
    done = sum(job.id in ticks.value.done for job in listed)
    return h("div.grows.progress", note(say("evening.ticked", done=done, jobs=len(listed))), role="status")


def items_of(part: Part) -> Node:
    lines = [h("div", h("dt", item.label), h("dd", [h("span", value) for value in item.values])) for item in part.items]
    return h("dl.items", lines)


def _job(job: Job, ticks: Slot[Ticks]) -> Node:
    """A ticked job keeps its size, so that the next one stays under the finger."""
    done = ticks.value.done

    def tick(now: bool) -> None:
        ticks.update(done=done | {job.id} if now else done - {job.id})

    box = toggle(f"job:{job.id}", (job.words, None if job.confirmed else unconfirmed()), job.id in done, tick)
    details = h("div.details", job.items, job.picture) if job.items or job.picture else None
    return h("li", h("div.top", box, rule_link(job.rule)), details, data_done=job.id in done)
