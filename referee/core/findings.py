"""What the referee has to say about an entry. The message key is `finding.<rule>`, or `finding.<rule>.<why>`."""

from typing import Any, Literal

from pydantic import Field

from referee.core.model import Model
from referee.core.patch import Patch
from referee.text import Text, say


class Finding(Model):
    rule: str
    level: Literal["refusal", "question", "reminder"]
    text: Text
    final: bool = False
    fix: Patch = Field(default_factory=dict)


def refusal(rule: str, why: str = "", /, **values: Any) -> Finding:
    """The entry breaks a rule. The table may overrule."""
    return Finding(rule=rule, level="refusal", text=_text(rule, why, values))


def impossible(rule: str, why: str = "", /, **values: Any) -> Finding:
    """The entry cannot be carried out at all, so it is beyond overruling."""
    return Finding(rule=rule, level="refusal", text=_text(rule, why, values), final=True)


def question(rule: str, why: str = "", /, *, fix: Patch, **values: Any) -> Finding:
    """The entry contradicts an unconfirmed component. `fix` amends the facts if the table's copy differs."""
    return Finding(rule=rule, level="question", text=_text(rule, why, values), fix=fix)


def reminder(rule: str, why: str = "", /, **values: Any) -> Finding:
    return Finding(rule=rule, level="reminder", text=_text(rule, why, values))


def _text(rule: str, why: str, values: dict[str, Any]) -> Text:
    return say(f"finding.{rule}.{why}" if why else f"finding.{rule}", **values)
