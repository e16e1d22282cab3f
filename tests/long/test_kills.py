from tests.long.kills import kills


def test_a_killed_server_loses_no_entry_that_it_acknowledged(tmp_path):
    result = kills(tmp_path, 3)
    assert result["acknowledged"] > 0
    assert result["lost"] == 0
