"""The secrets by which a pupil is known, and the codes that children type."""

import secrets
import sqlite3
from typing import Literal

# A "pass" is typed, a "card" is in a QR code, and a "cookie" is kept by a signed-in device.
Kind = Literal["pass", "card", "cookie"]

CODE_LENGTH = 6
PASS_LENGTH = 8
# No vowels, so that a code is never a word, and nothing that looks like something else.
CODE_LETTERS = "BCDFGHJKMNPQRTVWX3467"
# Two passes differ in this many places, so that no slip of the finger turns one into the other.
LEAST_DIFFERENCE = 4


def new_code(length: int = CODE_LENGTH) -> str:
    """A code that is short enough for a child to type."""
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def complete(connection: sqlite3.Connection) -> None:
    """Give every pupil what they lack. Their first cookie is their token, as in release 0.2."""
    lacking = "SELECT token FROM pupils EXCEPT SELECT pupil FROM proofs WHERE kind = ?"
    add = "INSERT OR IGNORE INTO proofs VALUES (?, ?, ?)"
    for (pupil,) in connection.execute(lacking, ("cookie",)).fetchall():
        connection.execute(add, ("cookie", pupil, pupil))
    for (pupil,) in connection.execute(lacking, ("card",)).fetchall():
        connection.execute(add, ("card", secrets.token_urlsafe(12), pupil))
    for (pupil,) in connection.execute(lacking, ("pass",)).fetchall():
        connection.execute(add, ("pass", _new_pass(connection), pupil))


def replace(connection: sqlite3.Connection, pupil: str) -> None:
    """The pupil's old pass, card and devices stop working."""
    connection.execute("DELETE FROM proofs WHERE pupil = ?", (pupil,))
    cookie = secrets.token_urlsafe(18)
    connection.execute("INSERT INTO proofs VALUES ('cookie', ?, ?)", (cookie, pupil))
    complete(connection)


def _new_pass(connection: sqlite3.Connection) -> str:
    taken = [row[0] for row in connection.execute("SELECT secret FROM proofs WHERE kind = 'pass'")]
    while True:
        fresh = new_code(PASS_LENGTH)
        if all(sum(map(str.__ne__, fresh, other)) >= LEAST_DIFFERENCE for other in taken):
            return fresh
