"""A long job runs in steps between taps, on any host."""

import pytest

from referee.core.errors import TableError
from referee.pages.jobs import start_job
from referee.text import say
from tests.tables import open_journal
from tests.ui.tester import Tester, walk


def counting(counted, failure=None):
    for number in range(1, 5):
        counted.append(number)
        yield number / 4
    if failure:
        raise failure
    return sum(counted)


def save(device, total):
    device.save_file("total.txt", str(total))


def shown(tablet):
    return [about["aria-valuenow"] for _, about, _ in walk(tablet.frame["tree"]) if about.get("role") == "progressbar"]


@pytest.fixture
def tablet(journal):
    return Tester(journal)


def test_it_shows_progress_through_taps_and_a_reload_and_ends_once(tablet):
    start_job(tablet.device, say("ui.backups"), counting([]), save)
    assert shown(tablet.work(1)) == [25]
    assert not tablet.visit.is_behind(None)
    tablet.device.host.background.step()
    assert tablet.visit.is_behind(None)
    assert shown(tablet.tap("home:rules").reload()) == [50]
    assert shown(tablet.work()) == []
    assert tablet.device.download.data == b"10"
    tablet.device.download = None
    assert tablet.refresh().frame["download"] is None


def test_it_can_be_stopped_and_a_second_must_wait(tablet):
    start_job(tablet.device, say("ui.backups"), counting(counted := []), save)
    with pytest.raises(TableError, match="still at work"):
        start_job(tablet.device, say("ui.backups"), counting([]), save)
    tablet.work(2).tap("job:stop").work()
    assert (counted, shown(tablet), tablet.frame["download"]) == ([1, 2], [], None)


def test_its_error_is_told(tablet):
    start_job(tablet.device, say("ui.backups"), counting([], TableError(say("trouble.disk-full", folder="F"))), save)
    assert "is full" in tablet.work().text()
    assert tablet.frame["download"] is None


def test_a_restart_that_cuts_it_short_is_told(tablet, journal):
    start_job(tablet.device, say("ui.backups"), counting([]), save)
    assert "restarted before it had finished" in tablet.work(1).reload(open_journal(journal.store.folder)).text()
