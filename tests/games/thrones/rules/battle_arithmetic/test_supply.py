from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from referee.games.thrones.calculators import MAX_WAYS, Holdings, armies
from referee.games.thrones.rules import supply
from tests.random_play import assert_reads

TABLE = ["22", "32", "322", "3222", "3322", "4322", "43222"]


def answer(**holdings):
    report = armies(Holdings(**holdings))
    assert_reads(*report.summary, *(finding.text for finding in report.findings))
    assert bool(report.findings) != report.fields["legal"]
    return report.fields


def allowed(level, sizes):
    groups = sorted((size for size in sizes if size >= 2), reverse=True)
    return len(groups) <= len(TABLE[level]) and all(size <= int(TABLE[level][n]) for n, size in enumerate(groups))


@settings(derandomize=True, deadline=None, max_examples=80)
@given(st.integers(0, 6), st.lists(st.integers(0, 5), max_size=5))
def test_the_ways_are_those_that_a_full_search_finds(level, sizes):
    fitting = [kept for kept in product(*(range(size + 1) for size in sizes)) if allowed(level, kept)]
    most = max(map(sum, fitting))
    assert supply.excess(level, sizes) == sum(sizes) - most
    assert sorted(supply.ways(level, sizes)) == [kept for kept in fitting if sum(kept) == most]
    assert supply.count_ways(level, sizes) == sum(sum(kept) == most for kept in fitting)


@pytest.mark.parametrize("level", range(7))
def test_the_supply_table(level):
    assert answer(barrels=level)["limits"] == [int(size) for size in TABLE[level]]


def test_a_way_lists_what_remains_in_each_area_in_the_order_given():
    assert answer(level=0, areas=[1, 3, 2, 2])["ways"] == [[1, 2, 2, 1], [1, 2, 1, 2], [1, 1, 2, 2]]


def test_a_supply_train_stops_at_six():
    assert answer(level=5, supply_train=2)["level"] == 6


def test_nothing_given_is_level_0_and_legal():
    assert (answer()["level"], answer()["legal"]) == (0, True)


def test_an_absurd_position_is_counted_in_full_and_listed_in_part():
    fields = answer(level=0, areas=[2] * 100)
    assert (fields["remove"], fields["ways_in_all"], len(fields["ways"])) == (98, 4950, MAX_WAYS)


@pytest.mark.parametrize("holdings", [{"level": 7}, {"barrels": -1}, {"barrels": 2, "level": 3}, {"areas": [1.5]}])
def test_what_cannot_be_understood_is_an_error(holdings):
    with pytest.raises(ValidationError):
        Holdings(**holdings)
