"""How many workers there are. Stand-ins take the place of processes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from shutbox_widgets.hosts.sessions import worker_pool
from shutbox_widgets.hosts.sessions.worker_pool import HEAVY, USUAL, WorkerPool


@pytest.fixture
def running(monkeypatch):
    workers = []

    class Worker:
        has_ended = False

        def __init__(self, limits):
            workers.append(self)

        async def ask(self, request):
            pass

        def kill(self):
            workers.remove(self)

    monkeypatch.setattr(worker_pool, "WorkerProcess", Worker)
    return workers


@pytest.mark.parametrize(
    ("fewest", "pages", "workers"), [(1, 100, 1), (1, 101, 2), (2, 200, 2), (2, 1000, 4)]
)
def test_more_workers_start_for_more_pupils_than_were_expected(running, fewest, pages, workers):
    pool = WorkerPool(30, fewest)
    for page in range(pages):
        pool.join(page, USUAL)
    assert len(running) == workers


def test_all_heavy_work_shares_one_worker(running):
    pool = WorkerPool(0)
    for page in range(300):
        pool.join(page, HEAVY)
    assert len(running) == 1


def test_workers_end_only_when_long_without_a_page_and_start_for_the_next_visitor(
    running, monkeypatch
):
    pool = WorkerPool(30)
    pool.end_if_idle()
    assert len(running) == 2
    monkeypatch.setattr(worker_pool, "IDLE_SECONDS", -1)
    worker = pool.join(0, USUAL)
    pool.end_if_idle()
    assert len(running) == 2
    # Playwright, once started, keeps a loop running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, pool.leave(0, worker)).result()
    pool.end_if_idle()
    assert not running
    pool.get_ready()
    pool.get_ready()
    assert len(running) == 2
