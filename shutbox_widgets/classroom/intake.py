"""Writes one pupil's reports into their class, so that none counts twice."""

import json
import sqlite3
from dataclasses import dataclass

from ..text import tr
from .errors import Refused
from .reports import Answer, Arrival, Attempted, Practised, Report, Retraction, Rolls, Score

MOST_ENTRIES_EACH = 20_000
LONGEST_TEXT = 400
LONGEST_WRITING = 2000

# Answers, practice and challenge results outlive a pool, so theirs is one that is never current.
NO_POOL = 0


@dataclass
class Intake:
    """Takes reports inside one transaction, while `pool` and `challenge` are the current ones."""

    connection: sqlite3.Connection
    pupil: str
    pool: int
    challenge: int
    now: str

    def take(self, report: Report, made: float) -> None:
        """Write `report`, or raise `Refused`. One `made` before a later change undoes nothing."""
        match report:
            case Arrival():
                self._arrive(report, made)
            case Retraction():
                self._withdraw(report, made)
            case Answer():
                self._answer(report, made)
            case Rolls():
                self._roll(report, made)
            case Score():
                self._score(report, made)
            case Practised():
                self._practise(report, made)
            case Attempted():
                self._attempt(report)

    def _attempt(self, report: Attempted) -> None:
        """Only work that is set has marks, and they stand once it is finished."""
        self._run(
            """INSERT INTO attempts SELECT NULL, id, ?2, NULL, ?3, ?4, ?5 FROM assignments
            WHERE id = ?1 ON CONFLICT (assignment, pupil)
            DO UPDATE SET finished = ?3, record = ?4, marks = ?5 WHERE NOT finished""",
            *(report.id, self.pupil, report.finished),
            *(json.dumps(report.record), json.dumps(report.marks)),
        )

    def _arrive(self, report: Arrival, made: float) -> None:
        self._run(
            """INSERT INTO arrivals VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6) ON CONFLICT (pupil, lesson)
            DO UPDATE SET title = ?3, steps = ?4, step = ?5, furthest = max(furthest, ?5),
            changed = ?6 WHERE changed <= ?6""",
            *(self.pupil, _cut(report.id), _cut(report.title), report.steps, report.step, made),
        )

    def _withdraw(self, report: Retraction, made: float) -> None:
        known = self._known(report.id)
        if (
            known
            and known["changed"] <= made
            and (known["pool"] == self.pool or not report.cleared)
        ):
            self._run("UPDATE entries SET withdrawn = 1, changed = ? WHERE id = ?", made, known[0])

    def _roll(self, report: Rolls, made: float) -> None:
        if entry := self._entry(report.id, self.pool, made):
            self._run("DELETE FROM rolls WHERE entry = ?", entry)
            counts = [pair for pair in report.counts.items() if pair[1]]
            rows = [(entry, report.source, *pair, report.dice) for pair in counts]
            self.connection.executemany("INSERT INTO rolls VALUES (?, ?, ?, ?, ?)", rows)

    def _score(self, report: Score, made: float) -> None:
        if entry := self._entry(report.id, NO_POOL if report.challenge else self.pool, made):
            # As text, since a pub-digit penalty outgrows SQLite's integers.
            score = (report.rules, str(report.penalty), report.mistakes, report.challenge)
            query = "INSERT OR REPLACE INTO scores VALUES (?, ?, ?, ?, ?, NULL, ?)"
            self._run(query, entry, *score, report.guest)
        elif report.challenge and (first := self._known(report.id)) and first["changed"] != made:
            raise Refused(tr("Only your first turn in a challenge counts."))
        # It is in the export all the same, under the challenge that it was played in.
        if report.challenge and report.challenge != self.challenge:
            raise Refused(tr("Your teacher has started a new challenge."))

    def _practise(self, report: Practised, made: float) -> None:
        if entry := self._entry(report.id, NO_POOL, made):
            self._run(
                "INSERT OR REPLACE INTO practice VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?)",
                *(entry, report.topic, report.level, _cut(report.seed), report.number),
                report.correct and report.attempt == 1,
                *(_cut(report.answer), _cut(report.mistake)),
            )
        self._run(
            """UPDATE practice SET solved = solved OR ?
            WHERE entry = (SELECT id FROM entries WHERE pupil = ? AND name = ? AND pool = ?)""",
            *(report.correct, self.pupil, _cut(report.id), NO_POOL),
        )

    def _answer(self, report: Answer, made: float) -> None:
        question, option = _cut(report.id), _cut(report.option)
        words = _cut(report.answer, LONGEST_WRITING if report.kind == "written" else LONGEST_TEXT)
        if report.formerly and report.formerly != report.id:
            self._rename(_cut(report.formerly), question)
        if entry := self._entry(question, NO_POOL, made):
            heights = json.dumps(dict(report.heights)) if report.heights else None
            # A pupil whose first try never arrived was not right first time.
            first = report.correct and report.attempt == 1
            self._run(
                """INSERT OR REPLACE INTO answers
                (entry, question, prompt, answer, correct, heights, mistake)
                VALUES (?, ?, '', ?, ?, ?, ?)""",
                *(entry, question, words, first, heights, _cut(report.mistake)),
            )
        self._run(
            """UPDATE answers SET tries = max(tries, ?), solved = solved OR ?, shown = shown OR ?
            WHERE entry = (SELECT id FROM entries WHERE pupil = ? AND name = ? AND pool = ?)""",
            *(report.attempt, bool(report.correct), report.shown, self.pupil, question, NO_POOL),
        )
        # The latest wording stands for all, and older rows learn their option from their words.
        self._run(
            """UPDATE answers SET prompt = ?, kind = ?, lesson = ?, step = ?,
            option = CASE WHEN option = '' AND answer = ? THEN ? ELSE option END
            WHERE question = ?""",
            *(_cut(report.prompt), report.kind, _cut(report.lesson), report.step),
            *(words, option, question),
        )

    def _rename(self, old: str, new: str) -> None:
        """Only a lesson knows the id that version 1 gave its question, so it is changed here."""
        theirs = "SELECT entry FROM answers WHERE question = ?2"
        self._run(f"UPDATE OR IGNORE entries SET name = ?1 WHERE id IN ({theirs})", new, old)
        self._run("UPDATE answers SET question = ? WHERE question = ?", new, old)
        self._run("UPDATE OR REPLACE revealed SET question = ? WHERE question = ?", new, old)

    def _entry(self, name: str, pool: int, made: float) -> int | None:
        """The entry to fill in: a new one, or one brought back. None if it is there already."""
        if known := self._known(name):
            if not known["withdrawn"] or known["changed"] > made:
                return None
            self._run("UPDATE entries SET withdrawn = 0, changed = ? WHERE id = ?", made, known[0])
            return int(known["id"])
        held = "SELECT count(*) FROM entries WHERE pupil = ? AND pool = ?"
        if self._run(held, self.pupil, pool).fetchone()[0] >= MOST_ENTRIES_EACH:
            raise Refused(tr("You have sent all that one pupil can add to this pool."))
        query = "INSERT INTO entries (pupil, name, pool, saved, changed) VALUES (?, ?, ?, ?, ?)"
        return self._run(query, self.pupil, _cut(name), pool, self.now, made).lastrowid

    def _known(self, name: str) -> sqlite3.Row | None:
        query = "SELECT * FROM entries WHERE pupil = ? AND name = ? ORDER BY pool DESC"
        row: sqlite3.Row | None = self._run(query, self.pupil, _cut(name)).fetchone()
        return row

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        return self.connection.execute(query, values)


def _cut(text: str, longest: int = LONGEST_TEXT) -> str:
    # A browser can send half of an emoji, which SQLite would refuse.
    return text[:longest].encode(errors="replace").decode()
