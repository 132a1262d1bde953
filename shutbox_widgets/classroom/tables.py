"""The tables that pupils share across the room. Outside this module, a pupil is only an alias."""

import time
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from sqlite3 import Connection, IntegrityError

from ..text import tr
from .errors import Refused, Stale
from .records import claim
from .reports import Report
from .store import ClassStore
from .table_rows import Seat, Table

# How many tables one pupil may open, in how many seconds.
MOST_INVITATIONS, INVITATION_SECONDS = 10, 300

_DAY = 24 * 3600
_KEPT_SECONDS = 14 * _DAY
_SAT_AT = "SELECT at FROM seats WHERE pupil = ? AND kind = 'pupil' AND presence"
_TAKEN = "SELECT at FROM seats WHERE presence != 'left' AND pupil IS NOT NULL"


def own(store: ClassStore, pupil: str) -> Table | None:
    """The one table at which `pupil` sits."""
    return next(iter(_read(store, f"id IN ({_SAT_AT} != 'left')", pupil)), None)


def offered(store: ClassStore, pupil: str) -> list[Table]:
    """The last game that `pupil` walked out of, and the tables at which somebody is waiting."""
    left = f"SELECT id FROM tables WHERE stage = 'playing' AND id IN ({_SAT_AT} = 'left')"
    hosted = "SELECT at FROM seats WHERE kind = 'pupil' AND presence = 'here'"
    return [
        *_read(store, f"id = ({left} ORDER BY changed DESC)", pupil),
        *_read(store, f"stage = 'open' AND id IN ({hosted})"),
    ]


def latest_round(store: ClassStore) -> int:
    return int(store.database.read("SELECT coalesce(max(round), 0) FROM tables")[0][0])


def started(store: ClassStore, since: float) -> list[Table]:
    """The teacher's latest round, and pupils' own games, if they have been played `since` then."""
    others = f"round = 0 AND stage IN ('playing', 'over') AND changed > ?2 AND id IN ({_TAKEN})"
    return _read(
        store, f"(round AND round = ?1 AND opened > ?2) OR ({others})", latest_round(store), since
    )


def save(
    store: ClassStore, pupil: str, ticket: str, tables: Iterable[Table], reports: Sequence[Report]
) -> Refused | None:
    """Store a tap with all that it did, or raise and store none. Returns why a report failed."""
    with store.database.writing() as connection:
        claim(store, connection, pupil, [ticket] if ticket else [])
        for table in tables:
            if not table.revision:
                _admit(connection, pupil)
            _write(connection, table, pupil)
        return store.take(connection, pupil, [(time.time(), each) for each in reports])


def begin_round(store: ClassStore, tables: Sequence[Table]) -> None:
    """Move these pupils from wherever they sit. A game that they leave can be taken up again."""
    theirs = "pupil = (SELECT token FROM pupils WHERE alias = ?)"
    aliases = [(seat.alias,) for table in tables for seat in table.seats]
    with store.database.writing() as connection:
        _tidy(connection)
        connection.executemany(f"UPDATE seats SET presence = 'left' WHERE {theirs}", aliases)
        waiting = "SELECT id FROM tables WHERE stage = 'open'"
        connection.execute(f"DELETE FROM seats WHERE at IN ({waiting})")
        connection.execute("UPDATE tables SET stage = 'closed' WHERE stage = 'open'")
        connection.execute("UPDATE tables SET revision = revision + 1")
        for table in tables:
            _write(connection, table, None)


def present(store: ClassStore) -> set[str]:
    """Those who were last marked as here."""
    return {
        row[0] for row in store.database.read("SELECT pupil FROM seats WHERE presence = 'here'")
    }


def mark_presence(store: ClassStore, here: Collection[str]) -> None:
    """Of those who are seated, these are `here`, and the rest are away."""
    query = "SELECT at, place, pupil, presence FROM seats WHERE presence != 'left' AND kind IN"
    wrong = [
        (now, at, place, pupil)
        for at, place, pupil, presence in store.database.read(f"{query} ('pupil', 'guest')")
        if presence != (now := "here" if pupil in here else "away")
    ]
    if wrong:
        with store.database.writing() as connection:
            same = "at = ? AND place = ? AND pupil IS ? AND presence != 'left'"
            connection.executemany(f"UPDATE seats SET presence = ? WHERE {same}", wrong)
            changed = [(row[1],) for row in wrong]
            connection.executemany(
                "UPDATE tables SET revision = revision + 1 WHERE id = ?", changed
            )


def moving(store: ClassStore) -> list[tuple[str, int]]:
    """The id and revision of each game under way that has not been marked as stalled."""
    query = "SELECT id, revision FROM tables WHERE stage = 'playing'"
    rows = store.database.read(f"{query} AND json_extract(board, '$.stalled') IS NOT revision")
    return list(map(tuple, rows))


def mark_stalled(store: ClassStore, still: Iterable[tuple[str, int]]) -> None:
    """Those of these games that have not moved on since."""
    with store.database.writing() as connection:
        connection.executemany(
            """UPDATE tables SET board = json_set(board, '$.stalled', revision + 1),
            revision = revision + 1 WHERE id = ? AND revision = ?""",
            still,
        )


def stamps(store: ClassStore) -> tuple[dict[str, object], object]:
    """Values that change with what each seated pupil sees, and with what everyone else does."""
    rows = store.database.read(
        """SELECT pupil, id, revision, stage FROM seats JOIN tables ON id = at
        WHERE kind = 'pupil' AND presence != 'left'"""
    )
    lobby = {row[1:3] for row in rows if row["stage"] == "open"}
    return {row[0]: (row[1:3], row["stage"] == "over" and lobby) for row in rows}, lobby


def _read(store: ClassStore, where: str, *values: object) -> list[Table]:
    """In one statement, so that a table and its seats are of one moment."""
    rows = store.database.read(
        f"""SELECT id, revision, stage, game, board, round, kind, alias, presence
        FROM tables JOIN seats ON at = id LEFT JOIN pupils ON token = pupil AND NOT removed
        WHERE {where} ORDER BY tables.rowid, place""",
        *values,
    )
    return [
        Table(
            tuple(Seat(row["kind"], row["alias"] or "", row["presence"]) for row in seats), *table
        )
        for table, seats in groupby(rows, lambda row: row[:6])
    ]


def _write(connection: Connection, table: Table, host: str | None) -> None:
    query = "SELECT coalesce(max(revision), 0) FROM tables WHERE id = ?"
    if connection.execute(query, (table.id,)).fetchone()[0] != table.revision:
        raise Stale
    connection.execute(
        """INSERT INTO tables VALUES (?1, 1, ?2, ?3, ?4, ?5, ?6, ?7, ?7) ON CONFLICT (id)
        DO UPDATE SET revision = revision + 1, stage = ?2, game = ?3, board = ?4, changed = ?7""",
        (table.id, table.stage, table.game, table.board, table.round, host, time.time()),
    )
    connection.execute("DELETE FROM seats WHERE at = ?", (table.id,))
    try:
        connection.executemany(
            "INSERT INTO seats VALUES (?, ?, ?, (SELECT token FROM pupils WHERE alias = ?), ?)",
            [(table.id, place, *seat) for place, seat in enumerate(table.seats)],
        )
    except IntegrityError:  # Somebody has just sat down elsewhere.
        raise Stale from None


def _admit(connection: Connection, host: str) -> None:
    _tidy(connection)
    query = "SELECT count(*) FROM tables WHERE host = ? AND opened BETWEEN ?2 - ?3 AND ?2"
    (opened,) = connection.execute(query, (host, time.time(), INVITATION_SECONDS)).fetchone()
    if opened >= MOST_INVITATIONS:
        raise Refused(tr("That is a lot of invitations. Join a table, or wait a few minutes."))


def _tidy(connection: Connection) -> None:
    """A table goes when it has long stood still, and sooner if there is nothing to come back to."""
    connection.execute(
        f"""DELETE FROM tables WHERE changed < ?1 - CASE
        WHEN round OR id IN ({_TAKEN}) THEN ?2 WHEN stage = 'playing' THEN ?3 ELSE ?4 END""",
        (time.time(), _KEPT_SECONDS, 2 * _DAY, INVITATION_SECONDS),
    )
