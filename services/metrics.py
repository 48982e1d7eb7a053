"""A pool's status as Ray metrics, which Prometheus sees as `ray_glyphstream_…`."""

from ray.util.metrics import Gauge

from glyphstream.schemas.pool import PoolStatus

_OF_POOL = {
    "workers": "Renderers that are ready.",
    "starting": "Renderers that wait for a CPU or are starting.",
    "busy": "Share of the renderers' time that goes to rendering.",
    "jobs": "Jobs that are attached.",
}
_OF_JOB = {
    "samples_per_second": "Samples that the job reads each second.",
    "queue_depth": "Samples that are rendered and not yet read.",
    "trainer_wait": "Share of the time that the job waits for batches.",
}


class Metrics:
    def __init__(self) -> None:
        self._gauges = {
            name: Gauge(
                f"glyphstream_{name}", text, ("pool", "job") if name in _OF_JOB else ("pool",)
            )
            for name, text in (_OF_POOL | _OF_JOB).items()
        }
        self._jobs: set[str] = set()

    def publish(self, status: PoolStatus) -> None:
        figures = vars(status) | {"jobs": len(status.jobs)}
        for name in _OF_POOL:
            self._gauges[name].set(figures[name], {"pool": status.name})
        jobs = {job.name: job for job in status.jobs}
        for job in self._jobs | jobs.keys():  # one that has left drops to 0
            for name in _OF_JOB:
                value = getattr(jobs[job], name) if job in jobs else 0
                self._gauges[name].set(value, {"pool": status.name, "job": job})
        self._jobs = set(jobs)
