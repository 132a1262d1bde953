"""What each tab of the teacher's page shows. static/teacher/ draws it."""

from collections import Counter, defaultdict
from collections.abc import Callable
from sqlite3 import Row
from statistics import median_low

import segno

from ....classroom import results
from ....classroom.store import ClassStore
from ....figures import parts, plain
from ....formats.records import Json
from ....game.words import counted
from .classroom import Classroom

_KINDS: dict[results.Kind, str] = {"hand": "Rolled one at a time", "bulk": "Simulated in bulk"}
_TOTALS = range(2, 13)


def join_view(classroom: Classroom, choice: str) -> Json:
    """The QR code, and the address and code to type. `choice` picks another address."""
    origin = choice if choice in classroom.origins else classroom.origins[0]
    link = classroom.pupils_link(origin)
    code = segno.make(link, error="m").svg_data_uri(border=2, light="#fff", omitsize=True)
    return {"link": link, "qr": code, "origin": origin, "origins": classroom.origins}


def rolls_view(classroom: Classroom, choice: str) -> Json:
    """The pool against theory, and each pupil's share of it. `choice` may say "bulk" and "bare"."""
    kind: results.Kind = "bulk" if "bulk" in choice else "hand"
    theory = "bare" not in choice
    by_kind = {each: results.rolls(classroom.store, each) for each in _KINDS}
    pooled = {each: sum(rolls.values(), Counter[int]()) for each, rolls in by_kind.items()}
    return {
        "kind": kind,
        "theory": theory,
        "kinds": [
            {"value": each, "label": f"{name} ({pooled[each].total():,})"}
            for each, name in _KINDS.items()
        ],
        "chart": plain.chart_view(plain.observed_totals(pooled[kind], theory=theory)),
        "pupils": [
            {
                "alias": alias,
                "size": counted(counts.total(), "roll"),
                "counts": [counts[total] for total in _TOTALS],
                "spoken": ", ".join(
                    f"{counts[total]} of total {total}" for total in sorted(counts)
                ),
            }
            for alias, counts in by_kind[kind].items()
        ],
    }


def answers_view(classroom: Classroom, choice: str) -> Json:
    """Each question, newest first. Answers leave the server only once they are revealed."""
    questions = _grouped(results.answers(classroom.store), "question")
    return {"questions": [_question_view(rows) for rows in reversed(questions.values())]}


def scores_view(classroom: Classroom, choice: str) -> Json:
    """The spread of penalties under one rule set: `choice`, or else the most played."""
    by_rules = _grouped(results.scores(classroom.store), "rules")
    if not by_rules:
        return {"chart": None}
    rules = choice if choice in by_rules else max(by_rules, key=lambda name: len(by_rules[name]))
    penalties = [int(row["penalty"]) for row in by_rules[rules]]
    return {
        "rules": rules,
        "ruleSets": list(by_rules),
        "chart": plain.chart_view(_spread(Counter(penalties), rules)),
        "summary": f"Lowest {min(penalties):,} · middle {median_low(penalties):,} · "
        f"mean {sum(penalties) / len(penalties):,.1f} · highest {max(penalties):,}",
        "pupils": [
            {
                "alias": alias,
                "text": f"best {min(int(row['penalty']) for row in rows):,} "
                f"in {counted(len(rows), 'game')}",
                "entries": [row["entry"] for row in rows],
            }
            for alias, rows in _grouped(by_rules[rules], "alias").items()
        ],
    }


def challenge_view(classroom: Classroom, choice: str) -> Json:
    """The same results ranked twice: by what happened, and by what the pupil chose."""
    rows = results.challenge_results(classroom.store)
    return {
        "number": int(classroom.store.setting("challenge")),
        "rules": rows[0]["rules"] if rows else "",
        "byScore": _ranked(rows, lambda row: int(row["penalty"]), "{:,}"),
        "byChoices": _ranked(rows, lambda row: round(row["mistakes"], 2), "{:.2f}"),
    }


def pupils_view(store: ClassStore, present: set[str]) -> list[Json]:
    """Who has joined, and who has a page open now."""
    return [{"alias": alias, "here": token in present} for token, alias in results.pupils(store)]


TABS: dict[str, Callable[[Classroom, str], Json]] = {
    "join": join_view,
    "rolls": rolls_view,
    "answers": answers_view,
    "scores": scores_view,
    "challenge": challenge_view,
}


def _question_view(rows: list[Row]) -> Json:
    first = rows[0]
    groups = sorted(_grouped(rows, "answer").values(), key=len, reverse=True)
    return {
        "question": first["question"],
        "prompt": first["prompt"],
        "count": counted(len(rows), "prediction" if first["correct"] is None else "answer"),
        "revealed": bool(first["revealed"]),
        "answers": [
            {
                "answer": group[0]["answer"],
                "correct": bool(group[0]["correct"]),
                "share": len(group) / len(rows),
                "entries": [row["entry"] for row in group],
            }
            for group in (groups if first["revealed"] else ())
        ],
    }


def _spread(counts: Counter[int], rules: str) -> parts.Figure:
    penalties = sorted(counts)
    # Pub-digit scores are too far apart for a number line.
    scattered = penalties[-1] > 200
    along = [str(each) for each in penalties] if scattered else penalties
    line = {"type": "category"} if scattered else {"range": [-1, max(penalties[-1], 20) + 1]}
    whole_games = {"dtick": 1} if max(counts.values()) < 8 else {}
    return parts.figure(
        f"Penalties in {counted(counts.total(), 'game')}",
        rules,
        [parts.bars("Games", along, map(counts.get, penalties), parts.GREEN, width=0.85)],
        xaxis=parts.axis("Penalty (lower is better)", **line),
        yaxis=parts.axis("Games", **whole_games),
    )


def _ranked(rows: list[Row], measure: Callable[[Row], float], style: str) -> list[Json]:
    """Lowest first; equal results share a place."""
    values = sorted(map(measure, rows))
    return [
        {
            "place": values.index(measure(row)) + 1,
            "alias": row["alias"],
            "value": style.format(measure(row)),
            "entries": [row["entry"]],
        }
        for row in sorted(rows, key=measure)
    ]


def _grouped(rows: list[Row], column: str) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row[column]].append(row)
    return dict(groups)
