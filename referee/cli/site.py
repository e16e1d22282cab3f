"""`referee site DIR`."""

import shutil
import sys
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn

from referee.core.errors import TableError
from referee.hosts.browser.site.building import STEPS, gather
from referee.hosts.browser.site.writing import check_folder, write_site
from referee.text import Text, render, say


def build_site(folder: Path, runtime: Path | None) -> int:
    try:
        check_folder(folder)
        version = _build(folder, runtime)
    except TableError as error:
        print(error, file=sys.stderr)
        return 2
    except OSError as error:
        print(
            render(say("site.cannot", file=str(error.filename or folder), cause=str(error.strerror))), file=sys.stderr
        )
        return 2
    if not shutil.which("node"):
        print(render(say("site.no-node")), file=sys.stderr)
    print(render(say("site.built", version=version, folder=str(folder))))
    return 0


def _build(folder: Path, runtime: Path | None) -> str:
    console = Console(stderr=True)
    columns = (SpinnerColumn("line"), BarColumn(), MofNCompleteColumn(), "{task.description}")
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=STEPS)

        def begin(step: Text) -> None:
            progress.update(task, advance=1, description=render(step))
            if progress.disable:
                console.print(render(step))

        return write_site(folder, *gather(runtime, begin))
