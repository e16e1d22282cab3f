from tests.long.damages import damages


def test_random_damage_loses_nothing_that_can_be_read_and_nothing_silently(tmp_path):
    sums, faulty = damages(tmp_path, range(12))
    assert (faulty, sums["recoveries"] > 0) == ({}, True)
