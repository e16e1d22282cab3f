"""A total that opens into its terms. A term's message key is `term.<rule>`, or `term.<rule>.<why>`."""

from typing import Any

from referee.core.model import Model
from referee.text import Text, say


class Term(Model):
    value: int
    label: Text
    rule: str


class Tally(Model):
    terms: tuple[Term, ...] = ()

    @property
    def total(self) -> int:
        return sum(term.value for term in self.terms)


def term(value: int, rule: str, why: str = "", /, **values: Any) -> Term:
    return Term(value=value, label=say(f"term.{rule}.{why}" if why else f"term.{rule}", **values), rule=rule)
