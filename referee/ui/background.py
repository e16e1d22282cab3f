"""Work between taps: the jobs that a page waits for, chores, and the upkeep."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from referee.core.steps import Steps
from referee.journal.upkeep import Upkeep

FAULT_SECONDS = 30
MOST_UNCLAIMED = 4  # finished jobs whose browser has gone
log = logging.getLogger(__name__)


@dataclass
class Job:
    steps: Steps[Any]
    then: Callable[..., object]  # for whoever collects the result
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    share: float = 0
    finished: bool = False
    result: Any = None
    error: Exception | None = None

    def step(self) -> None:
        try:
            self.share = next(self.steps)
        except StopIteration as end:
            self.result, self.finished = end.value, True
        except Exception as error:
            self.error, self.finished = error, True


class Background:
    def __init__(self, upkeep: Upkeep) -> None:
        self.upkeep = upkeep
        self.jobs: dict[str, Job] = {}  # to give one up, take it out
        self._chores: dict[object, Iterator[object] | None] = {}
        self._upkeep_at = 0.0

    @property
    def is_pressing(self) -> bool:
        """Whether more than the upkeep is left, which can wait for a pause in play."""
        return any(not job.finished for job in self.jobs.values()) or any(self._chores.values())

    def start(self, job: Job) -> None:
        for unclaimed in [old for old in list(self.jobs.values()) if old.finished][:-MOST_UNCLAIMED]:
            self.jobs.pop(unclaimed.id, None)
        self.jobs[job.id] = job

    def once(self, chore: Callable[[], Iterator[object]]) -> None:
        """For work that nobody waits for. Asking again does nothing."""
        self._chores.setdefault(chore, chore())

    def step(self) -> bool:
        """Whether there was anything to do. It never raises."""
        running = [job for job in list(self.jobs.values()) if not job.finished]
        for job in running:
            job.step()
        return bool(running) or self._do_chore() or self._keep_up()

    def _do_chore(self) -> bool:
        for chore, steps in list(self._chores.items()):
            if steps:
                try:
                    next(steps)
                except StopIteration:
                    self._chores[chore] = None
                except Exception:
                    log.exception("Background work failed")
                return True
        return False

    def _keep_up(self) -> bool:
        try:
            return time.monotonic() >= self._upkeep_at and self.upkeep.step()
        except Exception:
            log.exception("The automatic backup failed")
            self._upkeep_at = time.monotonic() + FAULT_SECONDS
            return False
