from tests.long.archives import RECORDS, run


def test_games_go_through_back_up_everything_and_restore_unchanged(tmp_path):
    short = [path for stem in ("foes-2-eight-foes", "three-houses") for path in RECORDS if path.stem == stem]
    _, figures = run(tmp_path, 4, short)
    assert figures["unchanged"] == 4
