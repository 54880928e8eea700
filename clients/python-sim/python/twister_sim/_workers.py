"""Playing matches in other processes."""

import os
from collections.abc import Generator, Sequence
from pickle import PicklingError

import loky

from ._match import Match
from ._record import Record

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def play(matches: Sequence[Match], workers: int | None) -> Generator[Record, None, None]:
    """The records, in order. Unlike `multiprocessing`, loky can send a notebook's functions."""
    workers = workers or loky.cpu_count()
    if workers == 1:
        yield from map(Match.play, matches)
        return
    # The processes already fill the cores.
    limits = {name: os.environ.get(name, "1") for name in _THREAD_COUNTS}
    # They are never reused, since they would go on running a module that has since been edited.
    pool = loky.ProcessPoolExecutor(min(workers, len(matches)), env=limits)
    try:
        for future in [pool.submit(match.play) for match in matches]:
            yield future.result()
    except PicklingError as error:
        error.add_note("A player holds something that cannot leave this process. Use workers=1.")
        raise
    finally:
        pool.shutdown(kill_workers=True)
