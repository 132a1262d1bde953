"""The pool's decisions, against a stand-in for Jupyter's kernel manager."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock, Mock

import pytest

from shutbox_widgets.hosts.server import kernels


class Manager(dict):
    """{kernel id: number of connections}"""

    async def start_kernel(self, kernel_id, **_):
        self[kernel_id] = 0

    async def shutdown_kernel(self, kernel_id, now):
        del self[kernel_id]

    def kernel_model(self, kernel_id):
        return {"connections": self[kernel_id]}

    def get_kernel(self, _):
        return Mock(
            provisioner=Mock(pid=2**22 + 1), client=lambda: Mock(wait_for_ready=AsyncMock())
        )


def with_pool(scenario, cap=2, each=2):
    async def run():
        manager = Manager()
        pool = kernels.KernelPool(manager, {}, spares=0, cap=cap, each=each)

        async def page(visitor, connected=True, device=""):
            kernel = await pool.kernel_of(pool.claim(visitor, device))
            manager[kernel.id] = int(connected)
            return kernel.id

        await scenario(pool, manager, page)

    # Playwright, once started, keeps a loop running in the main thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


def test_abandoned_pages_are_culled_and_an_open_tab_never_is(monkeypatch):
    async def scenario(pool, manager, page):
        idle, abandoned = await page("a"), await page("b", connected=False)
        pool.cull()
        assert pool.find(abandoned, "b")
        monkeypatch.setattr(kernels, "UNCONNECTED_SECONDS", -1)
        pool.cull()
        assert pool.find(idle, "a")
        assert not pool.find(abandoned, "b")

    with_pool(scenario)


def test_a_full_class_gives_away_only_the_place_of_a_tablet_that_has_gone():
    async def scenario(pool, manager, page):
        asleep, loading = await page("a"), await page("b", connected=False)
        with pytest.raises(kernels.Full):
            pool.claim("c")
        manager[asleep] = 0
        await page("c")
        assert not pool.find(asleep, "a")
        assert pool.find(loading, "b")

    with_pool(scenario)


def test_one_device_cannot_fill_the_class_under_any_number_of_names():
    async def scenario(pool, manager, page):
        newest = [await page(name, device="tablet") for name in "bcdefgha"][-1]
        assert pool.counts()["open"] == 2
        assert pool.find(newest, "a")

    with_pool(scenario, cap=5)
