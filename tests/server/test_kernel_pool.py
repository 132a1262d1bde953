"""The pool's decisions, against a stand-in for kernels."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from traitlets.config import Configurable

from shutbox_widgets.hosts.jupyter import kernel_pool as kernels
from shutbox_widgets.hosts.jupyter.kernel import Kernel, kernel_manager


class StandIn:
    is_alive = False

    def __init__(self, kernel_id):
        self.id, self.sockets = kernel_id, set()

    async def start(self):
        self.is_alive = True

    async def end(self):
        self.is_alive = False


def with_pool(scenario, cap=2, each=2, make=StandIn, **options):
    async def run():
        pool = kernels.KernelPool(make, cap=cap, each=each, **options)

        async def page(visitor, connected=True, device=""):
            kernel = await pool.kernel_of(pool.claim(visitor, device))
            kernel.sockets = {"page"} if connected else set()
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
        asleep.sockets.clear()
        await page("c")
        assert not pool.find(asleep.id, "a")
        assert pool.find(loading.id, "b")

    with_pool(scenario)


def test_one_device_cannot_fill_the_class_under_any_number_of_names():
    async def scenario(pool, page):
        opened = {name: await page(name, device="tablet") for name in "abcdefgh"}
        assert [name for name, it in opened.items() if pool.find(it.id, name)] == ["g", "h"]

    with_pool(scenario, cap=5)


def test_a_spare_that_is_kept_for_a_while_waits_for_a_claim_and_then_lapses(monkeypatch):
    monkeypatch.setattr(kernels, "QUIET_SECONDS", -1)
    made = []

    def make(kernel_id):
        made.append(StandIn(kernel_id))
        return made[-1]

    async def until(condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0)

    async def scenario(pool, page):
        pool.start_tending()
        await asyncio.sleep(0)
        assert not made
        opened = await page("a")
        await until(lambda: len(made) == 2 and made[1].is_alive)
        monkeypatch.setattr(pool, "_spare_seconds", -1)
        await until(lambda: not made[1].is_alive)
        assert opened.is_alive

    with_pool(scenario, make=make, spare_seconds=600)


def test_the_pool_closes_while_a_real_kernel_is_ending(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    voila = Configurable()
    voila.root_dir = str(tmp_path)
    manager = kernel_manager(voila)

    async def scenario(pool, page):
        kernel = await page("a", connected=False)
        process = manager.get_kernel(kernel.id)
        pool.release(pool.find(kernel.id, "a"))
        async with asyncio.timeout(30):
            while process.ready.done():
                await asyncio.sleep(0)
            await pool.close()
        assert not manager.list_kernel_ids()

    with_pool(scenario, cap=1, make=lambda kernel_id: Kernel(manager, False, kernel_id))
