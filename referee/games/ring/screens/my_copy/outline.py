"""An event or a card as the editor holds it: a tree of effects, and a place in it.

A path names a branch by the effects and branches that lead to it, as `("1", "then")`; one more step names an effect.
"""

from referee.core.model import Model
from referee.games.ring.model.effects import OPTION, UNKNOWN, branches, with_branch
from rulebook.ring.components import Cost, Effect, Effects, Who

Path = tuple[str, ...]
NEW_OPTIONS = ("first", "second", "third")
UNDO_DEPTH = 30


class Writing(Model):
    opened: Effects = ()
    effects: Effects = ()
    at: Path = ()
    target: Who = "self"
    earlier: tuple[tuple[Effects, Path], ...] = ()

    @property
    def is_changed(self) -> bool:
        return self.effects != self.opened

    @property
    def chosen(self) -> Effect | None:
        return _effect_at(self.effects, self.at) if len(self.at) % 2 else None

    @property
    def branch(self) -> Effects:
        """The one that takes new effects. An effect takes the place of what was unknown there."""
        effects = _branch_at(self.effects, self.at)
        return () if _is_unknown(effects) else effects

    def with_branch(self, path: Path, effects: Effects, at: Path | None = None) -> "Writing":
        earlier = (*self.earlier, (self.effects, self.at))[-UNDO_DEPTH:]
        return self.but(effects=_replaced(self.effects, path, effects), at=path if at is None else at, earlier=earlier)

    def added(self, effect: Effect) -> "Writing":
        """One with branches of its own is chosen next, to be filled in."""
        inner = (f"{OPTION}{NEW_OPTIONS[0]}",) if effect.options else ()
        at = (*self.at, str(len(self.branch)), *inner) if any(branches(effect)) else self.at
        return self.with_branch(self.at, (*self.branch, effect), at)

    def changed(self, path: Path, **changes: object) -> "Writing":
        effects, place = _branch_at(self.effects, path[:-1]), int(path[-1])
        effect = effects[place].model_copy(update=changes)
        return self.with_branch(path[:-1], (*effects[:place], effect, *effects[place + 1 :]), path)

    def with_cost(self, cost: Cost) -> "Writing":
        """A cost that is spelled out takes the place of "what is printed there", and of the question what that was."""
        effect, first = self.chosen, _effect_at(self.opened, self.at)
        assert effect
        cost = cost.model_copy(update={"as_shown": False})
        if not (first and first.cost and first.cost.as_shown):
            return self.changed(self.at, cost=None if cost == Cost() else cost)
        if cost == Cost():
            return self.changed(self.at, cost=first.cost, then=effect.then or first.then)
        return self.changed(self.at, cost=cost, then=() if _is_unknown(effect.then) else effect.then)

    def removed(self, path: Path) -> "Writing":
        """Where something unknown had been filled in, it is unknown again."""
        effects, place, first = _branch_at(self.effects, path[:-1]), int(path[-1]), _branch_at(self.opened, path[:-1])
        rest = (*effects[:place], *effects[place + 1 :])
        return self.with_branch(path[:-1], rest or (first if _is_unknown(first) and effects != first else ()))

    def moved(self, by: int) -> "Writing":
        branch, place = self.at[:-1], int(self.at[-1])
        effects = list(_branch_at(self.effects, branch))
        effects.insert(place + by, effects.pop(place))
        return self.with_branch(branch, tuple(effects), (*branch, str(place + by)))

    def undone(self) -> "Writing":
        effects, at = self.earlier[-1]
        return self.but(effects=effects, at=at, earlier=self.earlier[:-1])

    def neighbours(self) -> tuple[bool, bool]:
        """Whether the chosen effect has one before it, and one after it."""
        place = int(self.at[-1])
        return place > 0, place + 1 < len(_branch_at(self.effects, self.at[:-1]))


def _is_unknown(effects: Effects) -> bool:
    return len(effects) == 1 and effects[0].step in UNKNOWN


def _effect_at(effects: Effects, path: Path) -> Effect | None:
    return next(iter(_branch_at(effects, path[:-1])[int(path[-1]) :]), None)


def _branch_at(effects: Effects, path: Path) -> Effects:
    if not path:
        return effects
    effect = _effect_at(effects, path[:-1])
    return dict(branches(effect)).get(path[-1], ()) if effect else ()


def _replaced(effects: Effects, path: Path, new: Effects) -> Effects:
    if not path:
        return new
    place, branch = int(path[0]), path[1]
    effect = with_branch(effects[place], branch, _replaced(_branch_at(effects, path[:2]), path[2:], new))
    return (*effects[:place], effect, *effects[place + 1 :])
