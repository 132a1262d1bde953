"""The pool's decisions, against a stand-in for kernels."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from shutbox_widgets.hosts.server import kernels


class StandIn:
    pid, is_alive, told = 2**22 + 1, False, False

    def __init__(self, kernel_id):
        self.id, self.listeners = kernel_id, set()

    async def start(self, launcher, ahead):
        self.is_alive = True

    async def end(self):
        self.is_alive = False

    def say_it_has_gone(self):
        self.told = True


def with_pool(scenario, cap=2, each=2):
    async def run():
        pool = kernels.KernelPool(StandIn, None, spares=0, cap=cap, each=each)

        async def page(visitor, connected=True, device=""):
            kernel = await pool.kernel_of(pool.claim(visitor, device))
            kernel.listeners = {"page"} if connected else set()
            return kernel

        await scenario(pool, page)

    # Playwright, once started, keeps a loop running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


def test_abandoned_pages_are_culled_and_an_open_tab_never_is(monkeypatch):
    async def scenario(pool, page):
        idle, abandoned = await page("a"), await page("b", connected=False)
        pool.cull()
        assert pool.find(abandoned.id, "b")
        monkeypatch.setattr(kernels, "UNCONNECTED_SECONDS", -1)
        pool.cull()
        assert pool.find(idle.id, "a")
        assert not pool.find(abandoned.id, "b")

    with_pool(scenario)


def test_a_full_class_gives_away_only_the_place_of_a_tablet_that_has_gone():
    async def scenario(pool, page):
        asleep, loading = await page("a"), await page("b", connected=False)
        with pytest.raises(kernels.Full):
            pool.claim("c")
        asleep.listeners.clear()
        await page("c")
        assert not pool.find(asleep.id, "a")
        assert asleep.told
        assert pool.find(loading.id, "b")

    with_pool(scenario)


def test_one_device_cannot_fill_the_class_under_any_number_of_names():
    async def scenario(pool, page):
        newest = [await page(name, device="tablet") for name in "bcdefgha"][-1]
        assert pool.counts()["open"] == 2
        assert pool.find(newest.id, "a")

    with_pool(scenario, cap=5)
