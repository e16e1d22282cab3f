import pytest

from rulebook.rules import find_rule
from tests.cli.running import lines, run
from tests.lookup.positions import POSITIONS


def test_one_line_for_each_query():
    result = run("lookup", "thrones.port.capacity", "xyzzy", "-1", "--limit", 2)
    port, nothing, minus = lines(result)
    assert (result.exit_code, nothing) == (0, {"query": "xyzzy", "answer": None, "results": []})
    assert (len(port["results"]), port["results"][0]["id"], minus["query"]) == (2, "thrones.port.capacity", "-1")
    assert all(port["results"][0][field] for field in ("title", "text", "source"))
    assert run("lookup", "xyzzy", "--json").stdout == run("lookup", "xyzzy").stdout


def test_the_answer_has_its_own_language():
    (line,) = lines(run("lookup", "black square", "--lang", "fr", "--game", "ring"))
    assert line["results"][0]["title"] == find_rule("ring.symbol.roll", "fr").title


def test_one_game_only():
    (line,) = lines(run("lookup", "shield", "--game", "thrones"))
    assert {result["id"].split(".")[0] for result in line["results"]} == {"thrones"}


def test_the_table():
    table = run("lookup", "[red]port capacity", "xyzzy", "--table").stdout
    assert "[red]port capacity" in table and "thrones.port.capacity" in table and "No rule matches" in table


def test_a_mistyped_option_is_not_taken_for_a_query():
    assert run("lookup", "port", "--limt", "2").exit_code == 2


def test_the_shape_of_an_answer():
    (line,) = lines(run("lookup", "does Karhold border White Harbor"))
    assert line["answer"] == {
        "things": ["karhold", "white-harbor"],
        "verdict": False,
        "value": None,
        "text": "Does Karhold border White Harbor? No. Karhold does not border White Harbor.",
        "rules": ["thrones.march.adjacent"],
    }


def test_a_name_gets_its_card_and_a_general_question_no_answer():
    card, general = lines(run("lookup", "Lagduf", "how many ships fit in a port", "--lang", "de"))
    assert [card["answer"][field] for field in ("things", "verdict", "value")] == [["lagduf"], None, None]
    assert "2 Kampf" in card["answer"]["text"] and general["answer"] is None and general["results"]


def test_at_asks_where_a_record_ends():
    queries = "can Pyke reach Flint's Finger", "Stark's discards", "who has the throne"
    at_the_end = [line["answer"] for line in lines(run("lookup", *queries, "--at", POSITIONS / "thrones.yaml"))]
    assert [(answer["verdict"], answer["value"]) for answer in at_the_end] == [
        (True, None),
        (None, ["eddard-stark", "robb-stark"]),
        (None, "lannister"),
    ]
    for line in lines(run("lookup", *queries)):
        assert line["answer"]["verdict"] is line["answer"]["value"] is None and "depends" in line["answer"]["text"]


def test_at_reads_standard_input_and_keeps_to_its_game():
    typed = (POSITIONS / "ring.yaml").read_text()
    gap, other = lines(run("lookup", "how far is Merry from Sauron", "Asha", "--at", "-", typed=typed))
    assert (gap["answer"]["value"], other["answer"]) == (4, None)
    assert "4 steps" in run("lookup", "how far is Merry from Sauron", "--at", "-", "--table", typed=typed).stdout


GAME = "game: thrones\nplayers: [stark, lannister, baratheon]\nentries: "


def test_at_answers_nothing_that_is_still_secret():
    queries = "which order is in Winterfell", "Winterfell", "can Winterfell march to Karhold"
    plans = (f"[{{do: plan, house: stark, orders: {{winterfell: {order}}}}}]" for order in ("march", "raid"))
    one, other = (run("lookup", *queries, "--at", "-", typed=GAME + plan) for plan in plans)
    assert one.stdout == other.stdout and lines(one)[0]["answer"]["value"] is None and not one.stderr


def test_at_says_which_entries_it_skipped():
    result = run("lookup", "who holds Winterfell", "--at", "-", typed=GAME + "[{do: no-more-marches}]")
    assert (result.exit_code, lines(result)[0]["answer"]["value"]) == (0, "stark") and "1" in result.stderr
    assert "three houses" in run("lookup", "Pyke", "--at", "-", typed="game: thrones\nplayers: [stark]").stderr


@pytest.mark.parametrize(
    ("typed", "options", "said"),
    [
        ("game: chess", (), "chess"),
        ("[1, 2", (), "line"),
        (GAME + "[{do: dance}]", (), "dance"),
        (GAME + "[]", ("--game", "ring"), "A Game of Thrones"),
    ],
)
def test_a_bad_record_is_one_clear_error(typed, options, said):
    result = run("lookup", "Pyke", "Seagard", "--at", "-", *options, typed=typed)
    (line,) = lines(result)
    assert (result.exit_code, list(line)) == (2, ["error"]) and said in line["error"]


def test_a_missing_record_is_named(tmp_path):
    result = run("lookup", "Pyke", "--at", tmp_path / "absent.yaml", "--table")
    assert (result.exit_code, result.stdout) == (2, "") and "absent.yaml" in result.stderr
