"""A tree diagram to read, to fill in, and to run trials down."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from fractions import Fraction
from itertools import chain, repeat
from typing import Any, ClassVar, get_args

import traitlets

from ...arguments import of_kind, one_of, several, within
from ...chance.die import Die
from ...chance.sample_space import SampleSpace
from ...course.questions.typed import ANY_LANGUAGE, LONGEST_ANSWER
from ...text import current_language, marked, number, percent, tr, tr_plural
from ...text.catalogues import tidy_tag
from ...ui.explorer.chances import WorkedChance, chance_forms
from ...ui.explorer.explorer import Explorer
from ...ui.explorer.parts import toggled
from ...ui.explorer.spaces import assumptions, checked_space
from ...ui.intents import intent
from ...ui.look.controls import Choice, choice
from ...ui.traits import Checked, Derived
from .blanks import Blank, blanks
from .branches import Branches, Path, Split, branches_for, checked_split, split_words, splits_for
from .diagram import Diagram, frequency
from .experiments import STAGES, ExperimentPicker, stock_space
from .views import Run, TreeBlank, TreeChecking, TreeTrials, TreeView

_OUT_OF = range(1, 1_000_001)
_MOST_ADVICE = 3
_MOST_WORKING = 4


class Tree(Explorer):
    """A tree diagram of up to 36 paths, to pick from, fill in or send trials down.

    Args:
        split: The branches: "each" result; "parity", for "even" and "odd"; "top", for the highest
            number or first word and "other"; {branch: results}; or a function of one result.
        seed: A number or text that fixes the trials.

    >>> sb.Tree(paths=[("even", "even")]).probability
    Fraction(1, 6)
    """

    _script = "tree"
    _choices_last = "page"
    _parts = ("answer", "fill", "frequencies", "trials", "table", "experiment")
    _folds: ClassVar = {
        "fill": marked("Fill it in"),
        "frequencies": marked("Frequencies"),
        "trials": marked("Run trials"),
        "table": marked("As a table"),
        "experiment": marked("Other experiments"),
    }
    _unlinked = ("_languages", "_typed", "_checked", "_arrived")
    _choices = ("space", "split", "paths", "out_of", *_unlinked)

    space = Checked(
        stock_space("tiles"),
        lambda _, space: checked_space(space, STAGES),
        help="A `SampleSpace` of two or three stages, or its dice; by default two of nine tiles.",
        guard=lambda self: self._emptying(),
    )
    split = Checked[Split](
        "parity",
        lambda self, split: checked_split(self.space, split),
        help="How results are sorted into branches.",
        guard=lambda self: self._emptying(),
    )
    paths = Checked[tuple[Path, ...]](
        (),
        lambda self, paths: self._checked_paths(paths),
        help="The picked paths, each a tuple of branches.",
    )
    out_of = Checked[int | None](
        None,
        lambda _, n: n if n is None else within("out_of", n, _OUT_OF),
        help="Show expected frequencies in so many trials, up to a million.",
    )
    probability = Derived[Fraction](
        lambda self: Fraction(sum(self._tree.chances[end] for end in self.paths)),
        "Of the picked paths.",
    )
    trials = Derived[dict[Path, int]](
        lambda self: dict(zip(self._tree.ends, chain(self._arrived, repeat(0)), strict=False)),
        "{path: trials}.",
    )
    done = traitlets.Bool(False, read_only=True, help="Whether every blank is filled in rightly.")

    # What is in each blank, in which language, and what was there when Check was last pressed.
    _languages = Checked[dict[str, str]]({}, lambda _, tags: _texts(tags))
    _typed = Checked[dict[str, str]]({}, lambda _, typed: _texts(typed))
    _checked = Checked[dict[str, str]]({}, lambda _, typed: _texts(typed))
    _arrived = Checked[tuple[int, ...]]((), lambda _, counts: _counts(counts))
    _latest: frozenset[Path] = frozenset()
    _made = False

    def __init__(
        self,
        space: SampleSpace | int | Iterable[Die] | None = None,
        split: object = None,
        *,
        paths: Iterable[Iterable[object]] = (),
        out_of: int | None = None,
        seed: int | str | None = None,
        show: Iterable[str] | None = None,
        **kwargs: Any,
    ) -> None:
        self.space = self.space if space is None else space
        self.split, self.paths, self.out_of, self.show = split, paths, out_of, show
        self.space.sample(0, seed)  # Refuses a bad seed here, not at the first trial.
        self._seed, self._made = seed, True
        self.unfolded = kwargs.pop("unfolded", ())
        if out_of:
            self._unfold("frequencies")
        self._work_out()
        super().__init__(**kwargs)

    def __repr__(self) -> str:
        return f"<Tree: {self.space.stages} stages, {len(self._tree.ends)} paths>"

    @property
    def _tree(self) -> Branches:
        return branches_for(self.space, self.split)

    def _checked_paths(self, paths: Any) -> tuple[Path, ...]:
        given = (several(tr("A path"), path) for path in several("paths", paths))
        return tuple(dict.fromkeys(one_of(tr("A path"), it, (*self._tree.ends,)) for it in given))

    @traitlets.observe("space", "split")
    def _start_afresh(self, change: Any) -> None:
        if not self._made:
            return
        with self._one_refresh():
            if change["name"] == "space":
                offered = splits_for(self.space)
                alike = splits_for(change["old"])[0] == offered[0]
                self.split = self.split if alike and self.split in offered else None
            with self.hold_trait_notifications():
                self.paths, self._typed, self._checked, self._arrived = (), {}, {}, ()
            self._latest = frozenset()
            self._work_out()

    @traitlets.observe("out_of", "show", "unfolded", "_typed", "_checked")
    def _work_out(self, _: object = None) -> None:
        if not self._made:
            return
        tree = self._tree
        self._marks = {
            blank: blank.mark(tree, text, tidy_tag(self._languages.get(id, "")) or ANY_LANGUAGE)
            for blank in self._blanks()
            if (text := self._typed.get(id := blank.id(tree))) and text == self._checked.get(id)
        }
        right = sum(right for right, _ in self._marks.values())
        with self._one_refresh():
            self.set_trait("done", 0 < right == len(self._blanks()))

    def _expected_in(self) -> int | None:
        return (self.out_of or self._tree.whole_trials()) if self._shows("frequencies") else None

    def _blanks(self) -> list[Blank]:
        return blanks(self._tree, self._expected_in()) if self._shows("fill") else []

    def _telling(self) -> bool:
        """A tree that is being filled in keeps its figures to itself."""
        return self._answers_shown and (self.done or not self._shows("fill"))

    def _experiments(self) -> ExperimentPicker:
        return ExperimentPicker(self.space, lambda space: self._change("space", space))

    def _intent_owners(self) -> Sequence[object]:
        picker = self._experiments()
        return (self, picker, picker.dice_picker()) if "experiment" in self.show else (self,)

    def _view(self) -> TreeView:
        diagram = Diagram(
            self._tree,
            self._expected_in(),
            self._telling(),
            {blank: self._blank_view(blank) for blank in self._blanks()},
            self.paths,
            self.trials if self._shows("trials") else None,
            self._latest if self._shows("trials") else (),
        )
        answering = self._shows("answer") and self._telling()
        return {
            "bag": diagram.bag(),
            "assumes": assumptions(self.space),
            "diagram": diagram.view(),
            "answer": self._answer(diagram) if answering else None,
            "checking": self._part("fill", self._checking),
            "trials": self._part("trials", self._trials_view),
            "folds": self._folds_view(),
            "out_of": self._trial_choice() if "experiment" in self.show else None,
            "listing": self._part("table", diagram.listing),
            "split": self._part("experiment", self._split_choice),
            "experiment": self._part("experiment", self._experiments().view),
        }

    def _blank_view(self, blank: Blank) -> TreeBlank:
        id, mark = blank.id(self._tree), self._marks.get(blank)
        return {
            "id": id,
            "label": blank.label(self._tree),
            "text": self._typed.get(id, ""),
            "mark": "" if not mark else "right" if mark[0] else "wrong",
        }

    def _answer(self, diagram: Diagram) -> WorkedChance:
        if not self.paths:
            return {
                "title": tr("Tap the end of a path to find its chance."),
                "forms": [],
                "working": [],
            }
        ways = {end: diagram.ways(end) for end in self._tree.ends if end in self.paths}
        working = [
            tr("{path}: {sum}", path=self._tree.names(end), sum=diagram.product(end))
            for end in ways
        ]
        working = working if len(ways) <= _MOST_WORKING else []
        if len(ways) > 1:
            each = " + ".join(f"{top}/{bottom}" for top, bottom in ways.values())
            working.append(tr("Add the paths: {sum}", sum=each))
        if trials := diagram.out_of:
            expected = frequency(trials * self.probability)
            working.append(tr("Expect {n} in {trials} trials.", n=expected, trials=number(trials)))
        tops, bottoms = zip(*ways.values(), strict=True)
        return {
            "title": tr_plural("Chance of this path", "Chance of these {count} paths", len(ways)),
            "forms": chance_forms(sum(tops), bottoms[0]),
            "working": working,
        }

    def _checking(self) -> TreeChecking:
        advice = [
            tr("{blank}: {advice}", blank=blank.label(self._tree), advice=advice)
            for blank, (right, advice) in self._marks.items()
            if not right
        ]
        verdict = tr("Fill in the tree, then check it.")
        if self._marks:
            right = len(self._marks) - len(advice)
            verdict = tr("Right so far: {n} of {all}.", n=right, all=len(self._blanks()))
        return {
            "verdict": tr("The whole tree is right!") if self.done else verdict,
            "done": self.done,
            "advice": advice[:_MOST_ADVICE],
        }

    def _trials_view(self) -> TreeTrials:
        total, picked = sum(self.trials.values()), sum(self.trials[end] for end in self.paths)
        summary = tr_plural("{count} trial", "{count} trials", total)
        if total and self.paths:
            summary = tr_plural(
                "{picked} of {count} trial took a picked path: {share}",
                "{picked} of {count} trials took a picked path: {share}",
                total,
                picked=number(picked),
                share=percent(Fraction(picked, total)),
            )
        return {
            "runs": [(run, tr("Run {trials}", trials=number(run))) for run in get_args(Run)],
            "summary": summary,
            "legend": tr("Expected") if self._telling() else "",
        }

    def _trial_choice(self) -> Choice[int] | None:
        if not (trials := self._expected_in()):
            return None
        whole = self._tree.whole_trials()
        offered = [n for n in (whole, 10 * whole, 100, 1000) if n in _OUT_OF]
        return choice(tr("Out of"), trials, {n: number(n) for n in sorted({trials, *offered})})

    def _split_choice(self) -> Choice[str] | None:
        splits = {split: split_words(self.space, split) for split in splits_for(self.space)}
        chosen = self.split if isinstance(self.split, str) else ""
        return choice(tr("Branches"), chosen, splits) if len(splits) > 1 else None

    def _emptying(self) -> AbstractContextManager[None]:
        return self._discarding(tr("The new tree starts empty."), self._typed or self._arrived)

    @intent()
    def _on_pick(self, row: int) -> None:
        end = self._tree.ends[within("row", row, range(len(self._tree.ends)))]
        self.paths = toggled(self.paths, end)
        if self._telling() and self._shows("answer"):
            self._say(tr("The picked paths have a chance of {it}.", it=self.probability))

    @intent()
    def _on_write(self, texts: dict[str, str], check: bool = False) -> None:
        self._require("fill")
        ours = {blank.id(self._tree) for blank in self._blanks()}
        new = {id: text for id, text in texts.items() if id in ours and text != self._typed.get(id)}
        self._languages = self._languages | dict.fromkeys(new, current_language())
        self._typed = self._typed | new
        if check:
            self._checked = self._typed
            checking = self._checking()
            self._say(" ".join([checking["verdict"], *checking["advice"]]))

    @intent()
    def _on_empty(self) -> None:
        if self._typed:
            with self._undoable(tr("The tree has been emptied.")):
                self._typed = self._checked = {}

    @intent()
    def _on_run(self, trials: Run) -> None:
        self._require("trials")
        seed = None if self._seed is None else f"{self._seed}:{sum(self._arrived)}"
        reached = Counter(map(self._tree.path_of, self.space.sample(trials, seed)))
        self._latest = frozenset(reached)
        self._arrived = [count + reached[end] for end, count in self.trials.items()]
        only = self._tree.names(next(iter(reached)))
        self._say(only if trials == 1 else self._trials_view()["summary"])

    @intent()
    def _on_clear(self) -> None:
        if self._arrived:
            with self._undoable(tr("The trials have been cleared.")):
                self._arrived, self._latest = (), frozenset()

    @intent()
    def _on_out_of(self, value: int) -> None:
        self._require("experiment")
        self.out_of = value

    @intent()
    def _on_split(self, value: str) -> None:
        self._require("experiment")
        self._change("split", value)


def _texts(typed: Any) -> dict[str, str]:
    """One letter more than an answer may have is kept, so that the pupil is told of it."""
    texts = {id: of_kind("text", text, str)[: LONGEST_ANSWER + 1] for id, text in typed.items()}
    return {id: text for id, text in texts.items() if text.strip()}


def _counts(counts: Any) -> tuple[int, ...]:
    return tuple(within("trials", count, range(10**12)) for count in counts)
