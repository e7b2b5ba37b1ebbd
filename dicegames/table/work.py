"""The slow work that a table has asked for, and what has come of it. Its driver runs the jobs."""

from collections.abc import Collection
from typing import Any

from dicegames.workers.job import Job, Outcome


class Work:
    def __init__(self) -> None:
        self._results: dict[Job[Any], Any] = {}
        self._progress: dict[Job[Any], float] = {}
        self.failing = False
        """Whether the last job to end has failed."""

    def is_over(self, job: Job[Any]) -> bool:
        return job in self._results

    def result(self, job: Job[Outcome] | None) -> Outcome | None:
        """Gives None while the job runs, if it has failed, and if there is no job."""
        outcome: Outcome | None = self._results.get(job) if job else None
        return outcome

    def progress(self, job: Job[Any]) -> float | None:
        """Returns a job's progress. Only a job that waits for tables to be built has any."""
        return self._progress.get(job)

    def advance(self, job: Job[Any], done: float) -> None:
        self._progress[job] = done

    def finish(self, job: Job[Outcome], result: Outcome | None) -> None:
        self._results[job], self.failing = result, False
        self._progress.pop(job, None)

    def fail(self, job: Job[Any]) -> None:
        self.finish(job, None)
        self.failing = True

    def try_again(self, job: Job[Any]) -> None:
        if self.result(job) is None:
            self._results.pop(job, None)

    def keep_only(self, wanted: Collection[Job[Any]]) -> None:
        self._results = {job: found for job, found in self._results.items() if job in wanted}
        self._progress = {job: done for job, done in self._progress.items() if job in wanted}
