"""Pages that share a worker behave exactly as each would alone."""

import json
import random
from contextvars import copy_context
from itertools import count

import pytest

from shutbox_widgets.classroom import results
from shutbox_widgets.classroom.store import ClassStore
from shutbox_widgets.hosts.sessions.worker import Open, OpenPages, Tap, TooHeavy
from tests.pupils import link_to

TAPS = ["hello", *["roll", "hint", "shut"] * 3]
# Each pupil's class, language and seed. The class "paused" is.
PUPILS = [("a", "en", 1), ("a", "es", 1), ("b", "es", 2), ("paused", "en", 2), ("", "en", 3)]


class Pupil:
    numbers = count()

    def __init__(self, pages, store, language, code):
        self.pages, self.number, self.seen = pages, next(self.numbers), []
        self.token = store and store.join()
        link = store and link_to(store, self.token)
        session = {"served": True, "page": "own.ipynb", "language": language, "classroom": link}
        self.ask(Open(self.number, session, [f"import shutbox_widgets as sb\n{code}"]))

    def ask(self, request):
        # A worker sets its hook for good.
        self.answer = copy_context().run(self.pages.answer, request)
        if not isinstance(self.answer, TooHeavy):
            ((self.widget, self.frame),) = json.loads(self.answer.text)["frames"].items()
            self.seen.append({name: self.frame[name] for name in ("view", "slot", "held", "error")})

    def tap(self, name):
        arguments = {"stored": {}} if name == "hello" else {}
        message = {"id": f"tap{len(self.seen)}", "name": name, "arguments": arguments}
        message["revision"] = self.frame["revision"]
        self.ask(Tap(self.number, json.dumps({"to": self.widget, "message": message}), None))


def play(folder, pupils, order):
    """What each pupil saw, and how many of their rolls each class has."""
    folder.mkdir()
    pages, stores = OpenPages(budget=0), {}
    for name in {name for name, *_ in pupils if name}:
        stores[name] = ClassStore(folder / f"{name}.sqlite")
        stores[name].order(paused=name == "paused")
    seated = [
        Pupil(pages, stores.get(name), language, f"sb.Board(seed={seed})")
        for name, language, seed in pupils
    ]
    for turn in order:
        seated[turn].tap(TAPS[len(seated[turn].seen) - 1])
    outcomes = []
    for pupil, (name, *_) in zip(seated, pupils, strict=True):
        store = stores.get(name)
        pooled = store and results.rolls(store, "hand").get(store.alias(pupil.token))
        kept = store and {
            it.text for it in link_to(store, pupil.token).records("own.ipynb", {}).values()
        }
        outcomes.append((pupil.seen, pooled, sorted(kept or ())))
    for store in stores.values():
        store.database.close()
    return outcomes


@pytest.mark.parametrize("seed", range(3))
def test_no_record_language_pause_or_random_stream_crosses_between_sessions(tmp_path, seed):
    order = [*range(len(PUPILS))] * len(TAPS)
    random.Random(seed).shuffle(order)
    together = play(tmp_path / "together", PUPILS, order)
    alone = [play(tmp_path / str(n), [it], [0] * len(TAPS))[0] for n, it in enumerate(PUPILS)]
    assert together == alone
    english, spanish, other_seed, paused, _ = (seen[2] for seen, *_ in together)
    assert english["view"]["area"]["faces"] == spanish["view"]["area"]["faces"]
    assert english["view"] != spanish["view"]
    assert other_seed["view"]["area"]["faces"] != spanish["view"]["area"]["faces"]
    assert paused["held"]
    assert not english["held"]


def hint_on_a_large_box(pages, finish_with):
    pupil = Pupil(
        pages, None, "en", f"sb.Board(sb.Rules(tiles=18, dice=3, finish_with={finish_with}))"
    )
    pupil.tap("roll")
    pupil.tap("hint")
    return pupil


def test_a_shared_worker_does_no_heavy_work():
    assert isinstance(hint_on_a_large_box(OpenPages(budget=0), 1).answer, TooHeavy)


def test_heavy_work_beyond_the_class_s_budget_is_refused_in_words():
    pupil = hint_on_a_large_box(OpenPages(budget=1), 2)
    assert "Try again soon" in pupil.frame["error"]
    assert pupil.frame["view"]["area"]["faces"]
