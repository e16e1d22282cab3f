"""`referee site`, with made-up npm and pip where it would fetch."""

import ast
import gzip
import json
import os
import re
import sys
import sysconfig
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from typer.testing import CliRunner

from referee.cli.commands import app
from referee.hosts.browser.site import contents, fetching
from referee.hosts.browser.site.archives import unzipped
from referee.hosts.browser.site.writing import write_site
from tests.browser.harness import ROOT

PINS = dict(re.findall(r"^(\S+)==(\S+)", fetching.WHEELS.read_text("utf-8"), re.MULTILINE))


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """An empty cache, and a PATH with nothing on it."""
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    (tmp_path / "bin").mkdir()
    return tmp_path / "bin"


def refusal(folder, *options):
    ended = CliRunner().invoke(app, ["site", str(folder), *options])
    assert ended.exit_code == 2, ended.output
    assert not (folder / "index.html").exists()
    return ended.stderr


def test_without_npm_it_says_what_to_do_and_checks_the_file_that_it_is_given(tools, tmp_path):
    assert re.search(r"npm pack pyodide@[\d.]+.*--runtime", refusal(tmp_path / "site"))
    (file := tmp_path / "other.tgz").write_bytes(b"other")
    assert "other.tgz is not the file" in refusal(tmp_path / "site", "--runtime", str(file))
    assert "gone.tgz cannot be used" in refusal(tmp_path / "site", "--runtime", str(tmp_path / "gone.tgz"))


@pytest.mark.skipif(os.name != "posix", reason="the made-up npm is a shell script")
@pytest.mark.parametrize(
    ("script", "said"),
    [('echo other > "$4/pyodide.tgz"', "not the pinned one"), ("echo no route >&2; exit 1", "no route")],
)
def test_a_wrong_or_failed_download_builds_nothing(tools, tmp_path, script, said):
    (tools / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tools / "npm").chmod(0o755)
    fetching.keep(fetching.RUNTIME_HASH, b"damaged in the cache")
    assert said in refusal(tmp_path / "site")


def test_only_an_earlier_site_is_written_over(tools, tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "CNAME").write_text("table.test")
    first = write_site(folder, {"a.js": b"1"}, {})
    assert write_site(folder, {"a.js": b"1"}, {}) == first != write_site(folder, {"a.js": b"2"}, {})
    assert [path.read_text() for path in (*folder.glob("app-*/a.js"), folder / "CNAME")] == ["2", "table.test"]
    (tmp_path / "letters" / "licences").mkdir(parents=True)
    assert "holds other files" in refusal(tmp_path / "letters")


def test_every_library_that_the_screens_import_is_pinned_within_its_range():
    sources = [path for name, path in contents.package_files().items() if name.endswith(".py")]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    libraries = {name.split(".")[0] for name in imported} - {*sys.stdlib_module_names, "referee", "rulebook"}
    distributions = packages_distributions()
    assert {canonicalize_name(distributions[name][0]) for name in libraries} <= PINS.keys()
    wanted = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"])
    assert [each for each in wanted if each.name in PINS and PINS[each.name] not in each.specifier] == []
    types = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    assert f"pyodide@{types}" == fetching.RUNTIME


def test_the_site_has_its_licences_and_nothing_of_the_computer_that_built_it(site):
    licensed = {canonicalize_name(path.name.rpartition("-")[0]) for path in (site / "licences").glob("*-*")}
    assert licensed == PINS.keys()
    for path in filter(Path.is_file, site.rglob("*")):
        data = path.read_bytes()
        data = gzip.decompress(data) if path.suffix == ".bin" else data
        data = b"".join(unzipped(data).values()) if path.suffix == ".zip" else data
        places = (ROOT / "referee", ROOT / "rulebook", fetching.cache_folder(), sysconfig.get_path("purelib"), site)
        assert [place for place in places if str(place).encode() in data] == [], path
