BEGIN TRANSACTION;
CREATE TABLE answers (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    question TEXT NOT NULL,
    prompt TEXT NOT NULL,
    answer TEXT NOT NULL,
    correct INTEGER
);
INSERT INTO "answers" VALUES(3,'q','Which total wins?','7',NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    name TEXT NOT NULL,
    pool INTEGER NOT NULL,
    saved TEXT NOT NULL,
    dropped INTEGER NOT NULL DEFAULT 0,
    UNIQUE (pupil, name, pool)
);
INSERT INTO "entries" VALUES(1,'sample-token','a',1,'2026-12-25T11:56:52+00:00',0);
INSERT INTO "entries" VALUES(2,'sample-token','b',1,'2026-12-25T11:56:52+00:00',0);
INSERT INTO "entries" VALUES(3,'sample-token','q',0,'2026-12-25T11:56:52+00:00',0);
INSERT INTO "entries" VALUES(4,'sample-token','g',1,'2026-12-25T11:56:52+00:00',0);
INSERT INTO "entries" VALUES(5,'sample-token','challenge 1',0,'2026-12-25T11:56:52+00:00',0);
CREATE TABLE pupils (token TEXT PRIMARY KEY, alias TEXT NOT NULL UNIQUE, joined TEXT NOT NULL);
INSERT INTO "pupils" VALUES('sample-token','Brave Otter','2026-12-25T11:56:52+00:00');
CREATE TABLE revealed (question TEXT PRIMARY KEY);
INSERT INTO "revealed" VALUES('q');
CREATE TABLE rolls (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    source TEXT NOT NULL,
    total INTEGER NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (entry, total)
);
INSERT INTO "rolls" VALUES(1,'real',7,2);
INSERT INTO "rolls" VALUES(1,'real',12,1);
INSERT INTO "rolls" VALUES(2,'bulk',7,100);
CREATE TABLE scores (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    rules TEXT NOT NULL,
    penalty TEXT NOT NULL,
    mistakes REAL,
    challenge INTEGER
);
INSERT INTO "scores" VALUES(4,'Tiles 1 to 9','12',NULL,NULL);
INSERT INTO "scores" VALUES(5,'Tiles 1 to 9','5',0.5,1);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('pool','1');
INSERT INTO "settings" VALUES('featured','');
INSERT INTO "settings" VALUES('code','BCD346');
INSERT INTO "settings" VALUES('link','sample-link');
INSERT INTO "settings" VALUES('key','sample-key');
INSERT INTO "settings" VALUES('id','5a3b1e00');
INSERT INTO "settings" VALUES('port','8866');
INSERT INTO "settings" VALUES('challenge','1');
INSERT INTO "settings" VALUES('dice','sample-dice');
COMMIT;
PRAGMA user_version=1;
