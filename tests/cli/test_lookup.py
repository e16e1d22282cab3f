from rulebook.rules import find_rule
from tests.cli.running import lines, run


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
