"""The markbook: a row for each pupil, and a column for each question."""

from collections import defaultdict

from . import results
from .aliases import alias_name
from .store import ClassStore

Rows = list[list[str | int | None]]


def markbook(store: ClassStore) -> Rows:
    """A heading, then each pupil's right answers, counted, and their first answer to each.

    Last come two columns for each topic and level of practice.
    """
    questions = list(results.questions(store).values())
    # Not for readers alone: programs find a column by its name, in any language.
    heading = ["Alias", "Label", "Right first time", "Right in the end"]
    heading += [answers[0]["prompt"] for answers in questions]
    practised: dict[str, dict[str, int]] = defaultdict(dict)
    for row in results.practice(store):
        name = f"Practice {row['topic']} {row['level']}"
        practised[f"{name}: answered"][row["alias"]] = row["answered"]
        practised[f"{name}: right first time"][row["alias"]] = row["first"]
    rows: Rows = [[*heading, *practised]]
    by_alias = [{row["alias"]: row for row in answers} for answers in questions]
    for _, alias, label in results.pupils(store):
        own = [answers.get(alias) for answers in by_alias]
        tallies = [sum(bool(row and row[mark]) for row in own) for mark in ("correct", "solved")]
        firsts = [row["answer"] if row else None for row in own]
        practice = [counts.get(alias) for counts in practised.values()]
        rows.append([alias_name(alias), label, *tallies, *firsts, *practice])
    return rows


def marks(store: ClassStore) -> Rows:
    """For each question that is marked at once, 1 if a pupil was right first time, or else 0."""
    questions = [it for it in results.questions(store).values() if it[0]["correct"] is not None]
    by_alias = [{row["alias"]: row["correct"] for row in answers} for answers in questions]
    rows: Rows = [["Alias", "Label", *(answers[0]["prompt"] for answers in questions)]]
    for _, alias, label in results.pupils(store):
        rows.append([alias_name(alias), label, *(answers.get(alias) for answers in by_alias)])
    return rows
