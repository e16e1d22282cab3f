"""A page's long job. It runs between taps, under a bar that shows its progress, and outlasts a reload."""

import logging
from collections.abc import Callable
from typing import TypeVar

from referee.core.errors import TableError
from referee.core.model import Model
from referee.core.steps import Steps
from referee.files.reading import Unreadable
from referee.text import Text, say
from referee.ui.background import Job
from referee.ui.device import Device
from referee.ui.kit import Node, button, h

T = TypeVar("T")
log = logging.getLogger(__name__)


class Awaited(Model):
    job: str = ""
    label: Text | None = None


def start_job(device: Device, label: Text, steps: Steps[T], then: Callable[[Device, T], object]) -> None:
    """The steps may run in another thread, so they leave the device alone, and never yield inside a transaction.

    `then` gets their result as a tap's handler would, with the device as it is by then. A `TableError` is told.
    """
    if _job(device):
        raise TableError(say("ui.job.busy"))
    device.host.background.start(job := Job(steps, then))
    device.keep(Awaited()).set(Awaited(job=job.id, label=label))


def progress(device: Device) -> int | None:
    """In per cent. Only a job that is ready to be collected has 100."""
    if (job := _job(device)) is None:
        return None
    return 100 if job.finished else min(99, int(100 * job.share))


def collect(device: Device) -> None:
    job = _job(device)
    if not device.keep(Awaited()).value.job or (job and not job.finished):
        return
    _drop(device)
    try:
        if job is None:
            raise TableError(say("ui.job.lost"))
        if job.error:
            raise job.error
        job.then(device, job.result)
    except (TableError, Unreadable) as error:
        device.tell(error.text, error=True)
    except Exception:
        log.exception("A job failed")
        device.tell(say("ui.job.failed"), error=True)


def progress_bar(device: Device) -> Node | None:
    if (done := progress(device)) is None:
        return None
    label = device.keep(Awaited()).value.label
    meter = h("span.meter", style=f"--travelled:{done}%", role="progressbar", aria_valuenow=done, aria_label=label)
    return h("div.notice.job", h("span", label), meter, button("job:stop", say("ui.job.stop"), lambda: _drop(device)))


def _job(device: Device) -> Job | None:
    return device.host.background.jobs.get(device.keep(Awaited()).value.job)


def _drop(device: Device) -> None:
    awaited = device.keep(Awaited())
    device.host.background.jobs.pop(awaited.value.job, None)
    awaited.clear()
