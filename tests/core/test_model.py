import pytest

from referee.core.model import Count, Model


class Clock(Model):
    round: Count = 1
    wildlings: Count = 0


def test_a_changed_copy_leaves_the_original():
    clock = Clock(wildlings=4)
    assert (clock.but(round=3), clock.round) == (Clock(round=3, wildlings=4), 1)


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match="Clock has no field rouund"):
        Clock().but(rouund=3)
