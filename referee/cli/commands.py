"""The commands' names, options and help."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from referee.games import GAMES, commands_of

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


class Lang(StrEnum):
    en = "en"
    de = "de"
    fr = "fr"


GameId = StrEnum("GameId", GAMES)  # type: ignore[misc]

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help="YAML or JSON files; - is standard input.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
InLanguage = Annotated[Lang, typer.Option("--lang", case_sensitive=False, help="The language of the answer.")]


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=1, max=65535, metavar="N", help="The port to serve on.")] = 8501,
    lan: Annotated[bool, typer.Option("--lan", help="Let tablets and phones on this network in.")] = False,
    data: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder that holds the games.")] = None,
    new_key: Annotated[bool, typer.Option("--new-key", help="Renew the table key; old addresses stop.")] = False,
) -> None:
    """A referee for your board game. With no command, serves the app."""
    if context.invoked_subcommand is None:
        from referee.hosts.streamlit.serve import serve

        serve(port=port, lan=lan, data=data, new_key=new_key)


def _add_calculator(name: str, game: str, summary: str) -> None:
    @app.command(name, help=summary)
    def calculate(files: Files, as_json: Json = False, lang: InLanguage = Lang.en) -> None:
        from referee.cli.answers import answer_each
        from referee.cli.calculate import calculator

        raise typer.Exit(answer_each(files, calculator(game, name), as_json, lang.value))


for _game in GAMES:
    for _name, _summary in commands_of(_game).items():
        _add_calculator(_name, _game, _summary)


@app.command()
def replay(files: Files, as_json: Json = False, lang: InLanguage = Lang.en) -> None:
    """Judge a game record from its set-up, entry by entry."""
    from referee.cli.answers import answer_each
    from referee.cli.replay import judge_record

    raise typer.Exit(answer_each(files, judge_record, as_json, lang.value))


@app.command(context_settings={"ignore_unknown_options": True})  # "-1 march" is a query
def lookup(
    queries: Annotated[list[str], typer.Argument(metavar="QUERY...", help="Put a query of several words in quotes.")],
    game: Annotated[GameId | None, typer.Option(case_sensitive=False, help="Search one game only.")] = None,
    at: Annotated[str | None, typer.Option(metavar="RECORD", help="Ask of the position where a record ends.")] = None,
    lang: InLanguage = Lang.en,
    limit: Annotated[int, typer.Option(min=0, metavar="N", help="The most results for a query.")] = 10,
    as_json: Annotated[
        bool | None, typer.Option("--json/--table", help="By default a terminal gets a table, and a pipe JSON.")
    ] = None,
) -> None:
    """Answer a question and find its rules, in English, German or French."""
    from referee.cli.lookup import look_up_each

    if unknown := [query for query in queries if query.startswith("--") and query[2:].split("=")[0].isalpha()]:
        raise typer.BadParameter(f"no such option: {unknown[0]}")
    raise typer.Exit(look_up_each(queries, game.value if game else None, at, lang.value, limit, as_json))


@app.command()
def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or one with an earlier site.")],
    runtime: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Pyodide's npm package, on a computer without npm.")
    ] = None,
) -> None:
    """Build the app as a static site, which runs on a tablet alone."""
    from referee.cli.site import build_site

    raise typer.Exit(build_site(folder, runtime))
