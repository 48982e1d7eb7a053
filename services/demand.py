"""What a pool's readers have reported lately, and how many renderers that calls for."""

import math
from collections import defaultdict, deque
from statistics import fmean

from glyphstream.schemas.pool import JobStatus, Report

RATE_SECONDS = 3.0
"""Rates are over this long, and a reader that has been silent for twice as long has gone."""

_STARVED = 0.05  # share of its time that a job may wait without the pool growing
_FULL = 0.7  # how busy the renderers are kept: above it they may grow, and below it shrink
_PATIENCE_SECONDS = 10.0


class Readers:
    def __init__(self) -> None:
        self._reports: dict[str, deque[tuple[float, Report]]] = defaultdict(deque)

    def add(self, report: Report, now: float) -> None:
        recent = self._reports[report.reader]
        recent.append((now, report))
        while recent[0][0] < now - RATE_SECONDS:
            recent.popleft()

    def remove(self, reader: str) -> None:
        self._reports.pop(reader, None)

    def jobs(self, now: float) -> list[JobStatus]:
        by_job = defaultdict(list)
        for reader, recent in list(self._reports.items()):
            if recent[-1][0] < now - 2 * RATE_SECONDS:
                self.remove(reader)
            else:
                by_job[recent[-1][1].job].append([report for _, report in recent])
        return [
            JobStatus(
                name=job,
                readers=len(readers),
                samples_per_second=sum(_rate(reports, "samples") for reports in readers),
                queue_depth=sum(reports[-1].queued for reports in readers),
                trainer_wait=min(1, fmean(_rate(reports, "waited") for reports in readers)),
            )
            for job, readers in sorted(by_job.items())
        ]


class Sizer:
    """Grows by half at once while a job waits, and shrinks after a while of spare renderers."""

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most
        self._size = least
        self._needed_at = -math.inf

    def size(self, jobs: list[JobStatus], ready: int, busy: float, now: float) -> int:
        """`busy` is the share of the `ready` renderers' time that goes to rendering."""
        starved = any(job.trainer_wait > _STARVED for job in jobs)
        enough = math.ceil(ready * busy / _FULL)
        if starved and (busy > _FULL or not ready):
            self._size, self._needed_at = max(self._size, ready + max(1, ready // 2)), now
        elif now - self._needed_at > _PATIENCE_SECONDS:
            self._size = min(self._size, enough, ready)
        self._size = min(max(self._size, self.least), self.most)
        return self._size


def _rate(reports: list[Report], field: str) -> float:
    seconds = sum(report.seconds for report in reports)
    return sum(getattr(report, field) for report in reports) / max(seconds, 1e-3)
