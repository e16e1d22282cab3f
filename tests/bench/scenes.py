"""The recorded games that the benchmark plays."""

from tests.browser.harness import ROOT

SIX_HOUSES = ROOT / "tests" / "records" / "thrones" / "six-houses.yaml"
MORDOR = ROOT / "tests" / "records" / "ring" / "all-boxes-5-ring-destroyed.yaml"
