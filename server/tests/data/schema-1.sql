-- A dump of a database that version 1.0.0 wrote. Every later release must open it. Never edit.
PRAGMA application_id = 1346717523;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE bests (
    ranking INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    round INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (ranking, merit, round)
) STRICT, WITHOUT ROWID;
INSERT INTO "bests" VALUES(1,61000,1,1);
INSERT INTO "bests" VALUES(2,61000,1,1);
INSERT INTO "bests" VALUES(3,61000,1,1);
INSERT INTO "bests" VALUES(7,30000,5,1);
INSERT INTO "bests" VALUES(8,30000,5,1);
INSERT INTO "bests" VALUES(9,30000,5,1);
INSERT INTO "bests" VALUES(1,111669153696,2,2);
INSERT INTO "bests" VALUES(2,111669153696,2,2);
INSERT INTO "bests" VALUES(3,111669153696,2,2);
INSERT INTO "bests" VALUES(4,0,4,3);
INSERT INTO "bests" VALUES(5,0,4,3);
INSERT INTO "bests" VALUES(6,0,4,3);
CREATE TABLE buckets (
    ranking INTEGER NOT NULL,
    merit INTEGER NOT NULL,
    round INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (ranking, merit, round)
) STRICT, WITHOUT ROWID;
INSERT INTO "buckets" VALUES(1,0,0,2);
INSERT INTO "buckets" VALUES(2,0,0,2);
INSERT INTO "buckets" VALUES(3,0,0,2);
INSERT INTO "buckets" VALUES(4,0,0,1);
INSERT INTO "buckets" VALUES(5,0,0,1);
INSERT INTO "buckets" VALUES(6,0,0,1);
INSERT INTO "buckets" VALUES(7,0,0,1);
INSERT INTO "buckets" VALUES(8,0,0,1);
INSERT INTO "buckets" VALUES(9,0,0,1);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    secret_hash BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- Who set the name last. A submission never overrules the player, nor the player the owner.
    named_by TEXT NOT NULL CHECK (named_by IN ('submission', 'player', 'owner'))
) STRICT;
INSERT INTO "players" VALUES(1,X'B1C32634C8B0E898101AECE3EF47A45F100D2CF205889E5D3A358D5389965017','มะลิ','player');
INSERT INTO "players" VALUES(2,X'16FC97F3BF6DDBB94BF20AA79612BB6494AA3D1099B96C1FD1C3956EF1D31CF1','Anonymous','owner');
INSERT INTO "players" VALUES(3,X'45D1DDA7191C905CE7F979BAA7EC25AE2E33B333F21807197391C4EA9E3D06F4','p3','submission');
INSERT INTO "players" VALUES(4,X'03F27C748CEC83960908274C0426D9CEB4789FEF205894A721B77B3F4AC8E14B','p4','submission');
CREATE TABLE rankings (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    players INTEGER NOT NULL DEFAULT 0,
    UNIQUE (last_day, first_day, game, assisted)
) STRICT;
INSERT INTO "rankings" VALUES(1,'english/hard',0,20812,20812,2);
INSERT INTO "rankings" VALUES(2,'english/hard',0,20808,20814,2);
INSERT INTO "rankings" VALUES(3,'english/hard',0,0,2147483647,2);
INSERT INTO "rankings" VALUES(4,'english/hard',1,20812,20812,1);
INSERT INTO "rankings" VALUES(5,'english/hard',1,20808,20814,1);
INSERT INTO "rankings" VALUES(6,'english/hard',1,0,2147483647,1);
INSERT INTO "rankings" VALUES(7,'daily/2026-01-01',0,20812,20812,1);
INSERT INTO "rankings" VALUES(8,'daily/2026-01-01',0,20808,20814,1);
INSERT INTO "rankings" VALUES(9,'daily/2026-01-01',0,0,2147483647,1);
CREATE TABLE removed_rounds (key BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO "removed_rounds" VALUES(X'AE819259E3457D17A32EB9C1479C8390');
CREATE TABLE rounds (
    -- Public, never reused, and rising, so it also breaks ties in favour of the earlier entry.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL,
    key BLOB NOT NULL,
    game TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    -- tier * 2^32 + elapsed_ms. Lower is better.
    merit INTEGER NOT NULL,
    pegs_left INTEGER NOT NULL,
    perfect INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    submitted_at INTEGER NOT NULL,
    setup TEXT NOT NULL,
    jumps TEXT NOT NULL,
    UNIQUE (player, key)
) STRICT;
INSERT INTO "rounds" VALUES(1,1,X'C7F8A2F5EA773295517C3CBDCBB5ED31','english/hard',0,61000,1,1,61000,18,1798192309942,'{"board":"english","goal":"hard","empty":"d4","target":"d4"}','f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 e3-e5 e1-e3 c2-c4 c4-c6 c6-e6 e6-e4 e4-e2 g3-g5 g5-e5 e5-c5 a3-c3 d3-b3 a5-a3 a3-c3 c1-e1 e1-e3 f3-d3 d3-b3 b3-b5 b5-d5 d5-d3 d2-d4');
INSERT INTO "rounds" VALUES(2,2,X'920AB7DDBBFBAF0CB1474268706DB8CE','english/hard',0,111669153696,26,0,4000,6,1798192309952,'{"board":"english","goal":"hard","empty":"d4","target":"d4"}','b4-d4 e4-c4 d2-d4 d5-d3 d7-d5 g4-e4');
INSERT INTO "rounds" VALUES(3,2,X'D8BFE1B5D6C64C3526826FBE04517EC0','english/hard',0,111669154696,26,0,5000,6,1798192309957,'{"board":"english","goal":"hard","empty":"d4","target":"d4"}','b4-d4 e4-c4 d2-d4 d5-d3 d7-d5 g4-e4');
INSERT INTO "rounds" VALUES(4,3,X'3BD416A528028241D28EBFCD8785FDCF','english/hard',1,0,1,1,0,18,1798192309961,'{"board":"english","goal":"hard","empty":"d4","target":"d4"}','f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 e3-e5 e1-e3 c2-c4 c4-c6 c6-e6 e6-e4 e4-e2 g3-g5 g5-e5 e5-c5 a3-c3 d3-b3 a5-a3 a3-c3 c1-e1 e1-e3 f3-d3 d3-b3 b3-b5 b5-d5 d5-d3 d2-d4');
INSERT INTO "rounds" VALUES(5,1,X'6A0D8C33BBDEA50A0BE948838B508BC7','daily/2026-01-01',0,30000,1,1,30000,7,1798192309965,'{"board":"english","goal":"hard","pegs":["e2","e3","f3","g3","b4","c4","d4","e4","g4","e5","f5","g5","e6"],"target":"g4"}','f5-d5 d5-d3 b4-d4 d4-f4 e2-e4 g3-e3 d3-f3 g5-g3 g3-e3 e3-e5 e6-e4 e4-g4');
CREATE UNIQUE INDEX bests_by_player ON bests (player, ranking);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rounds',6);
COMMIT;
