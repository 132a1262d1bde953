"""The layout of a class's file, as the steps that build it. A released step never changes.

A new file takes every step and an older file those that it lacks, so the two cannot differ.
"""

import json
import sqlite3

from .version_1_labels import rules_id
from .work import key_from_browser

_VERSION_1 = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE pupils (token TEXT PRIMARY KEY, alias TEXT NOT NULL UNIQUE, joined TEXT NOT NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    pool INTEGER NOT NULL,
    saved TEXT NOT NULL,
    dropped INTEGER NOT NULL DEFAULT 0,
    UNIQUE (pupil, name, pool)
);
CREATE TABLE rolls (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    source TEXT NOT NULL,
    total INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (entry, total)
);
CREATE TABLE answers (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    question TEXT NOT NULL,
    prompt TEXT NOT NULL,
    answer TEXT NOT NULL,
    correct INTEGER
);
CREATE TABLE scores (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    rules TEXT NOT NULL,
    penalty TEXT NOT NULL,
    mistakes REAL,
    challenge INTEGER
);
CREATE TABLE revealed (question TEXT PRIMARY KEY)
"""
_VERSION_2 = """
ALTER TABLE pupils ADD COLUMN device TEXT NOT NULL DEFAULT '';
ALTER TABLE pupils ADD COLUMN inherits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD COLUMN label TEXT NOT NULL DEFAULT '';
UPDATE pupils SET device = token, inherits = 1;
ALTER TABLE entries ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN changed REAL NOT NULL DEFAULT 0;
CREATE INDEX dropped_entries ON entries (dropped) WHERE dropped > 0;
ALTER TABLE answers ADD COLUMN option TEXT NOT NULL DEFAULT '';
ALTER TABLE answers ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE answers ADD COLUMN heights TEXT;
ALTER TABLE answers ADD COLUMN lesson TEXT NOT NULL DEFAULT '';
ALTER TABLE answers ADD COLUMN step INTEGER NOT NULL DEFAULT 0;
ALTER TABLE answers ADD COLUMN tries INTEGER NOT NULL DEFAULT 1;
ALTER TABLE answers ADD COLUMN solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE answers ADD COLUMN picked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE answers ADD COLUMN mistake TEXT NOT NULL DEFAULT '';
UPDATE answers SET solved = coalesce(correct, 0);
CREATE INDEX answers_by_question ON answers (question);
ALTER TABLE rolls ADD COLUMN dice TEXT NOT NULL DEFAULT '2d6';
ALTER TABLE scores ADD COLUMN wording TEXT;
ALTER TABLE scores ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;
UPDATE scores SET wording = rules, rules = rules_id(rules);
CREATE TABLE practice (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    topic TEXT NOT NULL,
    level INTEGER NOT NULL,
    seed TEXT NOT NULL,
    number INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    solved INTEGER NOT NULL
);
CREATE TABLE arrivals (
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    title TEXT NOT NULL,
    steps INTEGER NOT NULL,
    step INTEGER NOT NULL,
    furthest INTEGER NOT NULL,
    changed REAL NOT NULL,
    PRIMARY KEY (pupil, lesson)
);
CREATE TABLE progress (
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    key TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (pupil, key)
)
"""
_VERSION_3 = """
CREATE TABLE records (
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    page TEXT NOT NULL,
    slot TEXT NOT NULL,
    format TEXT NOT NULL,
    revision INTEGER NOT NULL,
    source TEXT NOT NULL,
    changed REAL NOT NULL,
    size INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (pupil, page, slot, format)
);
CREATE TABLE taps (
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    ticket TEXT NOT NULL,
    PRIMARY KEY (pupil, ticket)
);
INSERT OR REPLACE INTO records
SELECT pupil, key_part(key, 0), key_part(key, 1), key_part(key, 2), 1, 'copied', 0, length(record),
    record
FROM progress WHERE pupil IN (SELECT token FROM pupils) ORDER BY length(record);
DROP TABLE progress;
CREATE TABLE proofs (
    kind TEXT NOT NULL,
    secret TEXT NOT NULL,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (kind, secret)
);
ALTER TABLE pupils ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD COLUMN picture INTEGER NOT NULL DEFAULT 0;
UPDATE pupils SET picture = rowid - 1;
ALTER TABLE answers ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;
ALTER TABLE practice ADD COLUMN answer TEXT NOT NULL DEFAULT '';
ALTER TABLE practice ADD COLUMN mistake TEXT NOT NULL DEFAULT '';
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    due TEXT NOT NULL,
    everyone INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    content TEXT NOT NULL
);
CREATE TABLE assignees (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (assignment, pupil)
);
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil TEXT REFERENCES pupils ON DELETE CASCADE,
    name TEXT,
    finished INTEGER NOT NULL,
    record TEXT NOT NULL,
    marks TEXT NOT NULL,
    UNIQUE (assignment, pupil)
);
CREATE TABLE rulings (
    work TEXT NOT NULL,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    question TEXT NOT NULL,
    response TEXT NOT NULL,
    correct INTEGER,
    PRIMARY KEY (work, pupil, question, response)
);
INSERT INTO assignments SELECT 'practice', 'practice', '', '', 1, 0, practice_set(value)
FROM settings WHERE name = 'given_practice' AND value LIKE '[%';
DELETE FROM settings WHERE name = 'given_practice'
"""
_VERSION_4 = """
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    stage TEXT NOT NULL,
    game TEXT NOT NULL,
    board TEXT NOT NULL,
    round INTEGER NOT NULL,
    host TEXT REFERENCES pupils ON DELETE SET NULL,
    opened REAL NOT NULL,
    changed REAL NOT NULL
);
CREATE TABLE seats (
    at TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    place INTEGER NOT NULL,
    kind TEXT NOT NULL,
    pupil TEXT REFERENCES pupils ON DELETE SET NULL,
    presence TEXT NOT NULL,
    PRIMARY KEY (at, place)
);
CREATE UNIQUE INDEX one_seat_each ON seats (pupil) WHERE kind = 'pupil' AND presence != 'left'
"""
_STEPS = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)

VERSION = len(_STEPS)


def upgrade(connection: sqlite3.Connection) -> None:
    """Take the steps that the file lacks, inside the caller's transaction."""
    connection.create_function("rules_id", 1, rules_id, deterministic=True)
    connection.create_function("key_part", 2, _key_part, deterministic=True)
    connection.create_function("practice_set", 1, _practice_set, deterministic=True)
    for step in _STEPS[connection.execute("PRAGMA user_version").fetchone()[0] :]:
        # One at a time, as `executescript` would commit.
        for statement in step.split(";"):
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version={VERSION}")


def _practice_set(order: str) -> str:
    topic, level, seed = json.loads(order)
    asked = {"topic": topic, "level": level, "prompt": "", "marking": "automatic"}
    questions = dict.fromkeys(range(1, 11), asked)
    return json.dumps({"series": [topic, level, seed, False], "questions": questions})


def _key_part(name: str, part: int) -> str:
    return (key_from_browser(name) or ("", "", name))[part]
