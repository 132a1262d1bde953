BEGIN TRANSACTION;
CREATE TABLE answers (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    question TEXT NOT NULL,
    prompt TEXT NOT NULL,
    answer TEXT NOT NULL,
    correct INTEGER
, option TEXT NOT NULL DEFAULT '', kind TEXT NOT NULL DEFAULT '', heights TEXT, lesson TEXT NOT NULL DEFAULT '', step INTEGER NOT NULL DEFAULT 0, tries INTEGER NOT NULL DEFAULT 1, solved INTEGER NOT NULL DEFAULT 0, picked INTEGER NOT NULL DEFAULT 0, mistake TEXT NOT NULL DEFAULT '', shown INTEGER NOT NULL DEFAULT 0);
INSERT INTO "answers" VALUES(3,'race/likeliest','Which total is likeliest?','2',0,'2','number',NULL,'race',0,2,1,0,'It has only one way.',0);
INSERT INTO "answers" VALUES(4,'race/shape','Sketch the totals.','Rising',NULL,'rising','sketch','{"2": 1, "3": 2}','race',1,1,0,0,'',0);
INSERT INTO "answers" VALUES(5,'race/why','Why?','It has six ways.',NULL,'','written',NULL,'race',2,1,0,1,'',0);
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
INSERT INTO "arrivals" VALUES('sample-token','race','The race',4,2,2,10.0);
CREATE TABLE assignees (
    assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (assignment, pupil)
);
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    title TEXT NOT NULL,
    due TEXT NOT NULL,
    everyone INTEGER NOT NULL,
    closed INTEGER NOT NULL,
    content TEXT NOT NULL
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
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    pool INTEGER NOT NULL,
    saved TEXT NOT NULL,
    dropped INTEGER NOT NULL DEFAULT 0, withdrawn INTEGER NOT NULL DEFAULT 0, changed REAL NOT NULL DEFAULT 0,
    UNIQUE (pupil, name, pool)
);
INSERT INTO "entries" VALUES(1,'sample-token','a',1,'2026-12-26T08:08:59+00:00',0,0,1.0);
INSERT INTO "entries" VALUES(2,'sample-token','slip',1,'2026-12-26T08:08:59+00:00',0,1,3.0);
INSERT INTO "entries" VALUES(3,'sample-token','race/likeliest',0,'2026-12-26T08:08:59+00:00',0,0,4.0);
INSERT INTO "entries" VALUES(4,'sample-token','race/shape',0,'2026-12-26T08:08:59+00:00',0,0,6.0);
INSERT INTO "entries" VALUES(5,'sample-token','race/why',0,'2026-12-26T08:08:59+00:00',0,0,7.0);
INSERT INTO "entries" VALUES(6,'sample-token','g',1,'2026-12-26T08:08:59+00:00',0,0,8.0);
INSERT INTO "entries" VALUES(7,'sample-token','challenge 1',0,'2026-12-26T08:08:59+00:00',0,0,9.0);
INSERT INTO "entries" VALUES(8,'sample-token','big',1,'2026-12-26T08:08:59+00:00',0,0,10.0);
INSERT INTO "entries" VALUES(9,'sample-token','practice bonds/1/7/0',0,'2026-12-26T08:08:59+00:00',0,0,11.0);
CREATE TABLE practice (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    topic TEXT NOT NULL,
    level INTEGER NOT NULL,
    seed TEXT NOT NULL,
    number INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    solved INTEGER NOT NULL
, answer TEXT NOT NULL DEFAULT '', mistake TEXT NOT NULL DEFAULT '');
INSERT INTO "practice" VALUES(9,'bonds',1,'7',0,0,1,'','');
CREATE TABLE proofs (
    kind TEXT NOT NULL,
    secret TEXT NOT NULL,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (kind, secret)
);
INSERT INTO "proofs" VALUES('cookie','sample-token','sample-token');
INSERT INTO "proofs" VALUES('card','pjp3bD88TqSQQq5r','sample-token');
INSERT INTO "proofs" VALUES('pass','KGVHQX3H','sample-token');
CREATE TABLE pupils (token TEXT PRIMARY KEY, alias TEXT NOT NULL UNIQUE, joined TEXT NOT NULL, device TEXT NOT NULL DEFAULT '', inherits INTEGER NOT NULL DEFAULT 0, label TEXT NOT NULL DEFAULT '', removed INTEGER NOT NULL DEFAULT 0, picture INTEGER NOT NULL DEFAULT 0);
INSERT INTO "pupils" VALUES('sample-token','Brave Otter','2026-12-26T08:08:59+00:00','sample-token',0,'Ada',0,0);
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
INSERT INTO "records" VALUES('sample-token','','','shutbox-lesson:sample',1,'copied',0.0,2,'{}');
CREATE TABLE revealed (question TEXT PRIMARY KEY);
INSERT INTO "revealed" VALUES('race/why');
CREATE TABLE rolls (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    source TEXT NOT NULL,
    total INTEGER NOT NULL,
    count INTEGER NOT NULL, dice TEXT NOT NULL DEFAULT '2d6',
    PRIMARY KEY (entry, total)
);
INSERT INTO "rolls" VALUES(1,'real',7,2,'2d6');
INSERT INTO "rolls" VALUES(1,'real',12,1,'2d6');
INSERT INTO "rolls" VALUES(2,'real',2,1,'2d6');
INSERT INTO "rolls" VALUES(8,'screen',16,1,'2d8');
CREATE TABLE rulings (
    work TEXT NOT NULL,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    question TEXT NOT NULL,
    response TEXT NOT NULL,
    correct INTEGER,
    PRIMARY KEY (work, pupil, question, response)
);
CREATE TABLE scores (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    rules TEXT NOT NULL,
    penalty TEXT NOT NULL,
    mistakes REAL,
    challenge INTEGER
, wording TEXT, guest INTEGER NOT NULL DEFAULT 0);
INSERT INTO "scores" VALUES(6,'9','12',NULL,NULL,NULL,0);
INSERT INTO "scores" VALUES(7,'9','5',0.5,1,NULL,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('id','5a3b1e00');
INSERT INTO "settings" VALUES('key','sample-key');
INSERT INTO "settings" VALUES('code','BCD346');
INSERT INTO "settings" VALUES('link','sample-link');
INSERT INTO "settings" VALUES('pool','1');
INSERT INTO "settings" VALUES('challenge','1');
INSERT INTO "settings" VALUES('dice','sample-dice');
INSERT INTO "settings" VALUES('featured','');
INSERT INTO "settings" VALUES('port','8866');
INSERT INTO "settings" VALUES('name','7+');
INSERT INTO "settings" VALUES('presented','answers');
INSERT INTO "settings" VALUES('presented_choice','race/why');
CREATE TABLE taps (
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    ticket TEXT NOT NULL,
    PRIMARY KEY (pupil, ticket)
);
CREATE INDEX dropped_entries ON entries (dropped) WHERE dropped > 0;
CREATE INDEX answers_by_question ON answers (question);
COMMIT;
PRAGMA user_version=3;
