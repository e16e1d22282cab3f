"""One browser: where it is, its language, and what it is in the middle of. Nothing that matters lives only here."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import ValidationError

from referee.core.model import Model
from referee.text import Text, render, say
from referee.ui.canvas.transfer import Download
from referee.ui.host import Host
from rulebook.schema import LANGUAGES, Language

M = TypeVar("M", bound=Model)
KEPT_IN_ROUTE = ("key", "seat", "game", "lang", "mend")
DRAFT, ON_PAGE = "draft:", "page:"
QUESTIONS_KEPT = 4
ANY_QUESTION = "any"  # for a draft that outlasts them all


class Preferences(Model):
    language: Language | None = None
    theme: Literal["auto", "light", "dark"] = "auto"


@dataclass(frozen=True)
class Notice:
    text: Text
    error: bool = False


@dataclass(frozen=True)
class Slot(Generic[M]):
    """A piece of a device's memory. The browser keeps a copy, so it survives a reload and a restarted server."""

    memory: dict[str, Any]
    name: str
    default: M

    @property
    def value(self) -> M:
        found = self.memory.get(self.name, self.default)
        if isinstance(found, str):
            try:
                found = self.memory[self.name] = type(self.default).model_validate_json(found)
            except ValidationError:
                self.clear()
                return self.default
        return found  # type: ignore[no-any-return]

    def set(self, value: M) -> None:
        self.memory[self.name] = value

    def update(self, **changes: Any) -> None:
        self.set(self.value.but(**changes))

    def clear(self) -> None:
        self.memory.pop(self.name, None)


class Device:
    def __init__(self, host: Host, locale: str = "en", origin: str = "") -> None:
        self.host = host
        self.journal = host.journal
        self.locale = locale
        self.origin = origin  # as this browser reached the server
        self.route: dict[str, str] = {}
        self.memory: dict[str, Any] = {}
        self.notice: Notice | None = None
        self.download: Download | None = None
        self.tap_id = ""
        self._saving: tuple[str, Callable[[], object] | None] | None = None

    def keep(self, default: M, name: str = "") -> Slot[M]:
        """Remembered until it is cleared. Its name is its model's, unless one screen needs two of a kind."""
        return Slot(self.memory, _slot_name(default, name), default)

    def keep_on_page(self, default: M) -> Slot[M]:
        """Remembered until the device goes to another page."""
        return Slot(self.memory, f"{self._this_page}{_slot_name(default, '')}", default)

    @property
    def _this_page(self) -> str:
        return f"{ON_PAGE}{self.route.get('game', '')}/{self.route.get('page', '')}:"

    def draft(self, game_id: str, question: str, default: M, name: str = "") -> Slot[M]:
        """Remembered for one question of one game."""
        return Slot(self.memory, f"{DRAFT}{game_id}:{question}:{_slot_name(default, name)}", default)

    def drop(self, names: Iterable[str]) -> None:
        for name in names:
            self.memory.pop(name, None)

    def drop_drafts(self, game_id: str = "") -> None:
        self.drop([name for name in self.memory if name.startswith(f"{DRAFT}{game_id}")])

    def drop_old_drafts(self, game_id: str, but_for: str) -> None:
        """Those of the last few questions stay, since undo or redo may bring one of them back."""
        asked = {name: name.split(":")[2] for name in self.memory if name.startswith(f"{DRAFT}{game_id}:")}
        old = [question for question in dict.fromkeys(asked.values()) if question not in (but_for, ANY_QUESTION)][
            :-QUESTIONS_KEPT
        ]
        self.drop([name for name, question in asked.items() if question in old])

    def forget(self) -> None:
        """Everything but the preferences."""
        for name in self.memory.keys() - {self.preferences.name}:
            del self.memory[name]

    @property
    def preferences(self) -> Slot[Preferences]:
        return self.keep(Preferences())

    @property
    def language(self) -> Language:
        wishes = (self.route.get("lang"), self.preferences.value.language, self.locale[:2].lower())
        return next((language for wish in wishes for language in LANGUAGES if language == wish), "en")

    def words(self, text: Text | str) -> str:
        return render(text, self.language)

    def go(self, page: str = "", **place: str) -> None:
        """To another page, in the same game unless `game` says otherwise."""
        self.drop([name for name in self.memory if name.startswith(ON_PAGE)])
        self.route = {name: self.route[name] for name in KEPT_IN_ROUTE if name in self.route}
        self.turn_to(page=page, **({"mend": ""} if "game" in place else {}) | place)

    def turn_to(self, **place: str) -> None:
        """Within the page. An empty value leaves the address."""
        self.route = {name: value for name, value in (self.route | place).items() if value}

    def return_to(self, route: dict[str, str]) -> None:
        """A typed address, Back or Forward. An earlier address may hold a key that has been renewed since."""
        self.route = route | ({"key": self.route["key"]} if "key" in route and "key" in self.route else {})
        self.drop([name for name in self.memory if name.startswith(ON_PAGE) and not name.startswith(self._this_page)])

    def tell(self, text: Text, *, error: bool = False) -> None:
        self.notice = Notice(text, error)

    def save_file(self, name: str, content: str | bytes, then: Callable[[], object] | None = None) -> None:
        """`then` is called once the player has the file, as far as the browser tells."""
        self.download = Download(name, content.encode() if isinstance(content, str) else content)
        self._saving = name, then
        if not (self.host.installation and self.host.installation.shares):
            self.file_is_saved()

    def file_is_saved(self, *, shared: bool = False) -> None:
        if self._saving:
            (name, then), self._saving = self._saving, None
            self.tell(say("ui.shared", file=name) if shared else say("ui.downloaded", file=name))
            if then:
                then()

    def packed_memory(self) -> dict[str, str]:
        return {name: kept if isinstance(kept, str) else kept.model_dump_json() for name, kept in self.memory.items()}

    def recall(self, packed: Mapping[str, str]) -> None:
        self.memory.update(packed)


def _slot_name(default: Model, name: str) -> str:
    return f"{type(default).__module__}.{type(default).__name__}:{name}"
