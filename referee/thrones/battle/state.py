"""A battle that is being fought."""

from referee.core.model import Model


class Battle(Model):
    pass
