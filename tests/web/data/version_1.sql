BEGIN TRANSACTION;
CREATE TABLE moves (
    table_id TEXT, ply INTEGER, move TEXT NOT NULL, PRIMARY KEY (table_id, ply)
);
INSERT INTO "moves" VALUES('playing',0,'{"version":1,"type":"play","card":"9H","effect":"+9"}');
INSERT INTO "moves" VALUES('playing',1,'{"version":1,"type":"play","card":"9S","effect":"+9"}');
INSERT INTO "moves" VALUES('playing',2,'{"version":1,"type":"play","card":"8S","effect":"+8"}');
INSERT INTO "moves" VALUES('playing',3,'{"version":1,"type":"play","card":"9D","effect":"+9"}');
INSERT INTO "moves" VALUES('playing',4,'{"version":1,"type":"play","card":"10D","effect":"+10"}');
INSERT INTO "moves" VALUES('playing',5,'{"version":1,"type":"play","card":"7H","effect":"+7"}');
INSERT INTO "moves" VALUES('playing',6,'{"version":1,"type":"play","card":"7D","effect":"+7"}');
INSERT INTO "moves" VALUES('playing',7,'{"version":1,"type":"play","card":"QS","effect":"+20"}');
INSERT INTO "moves" VALUES('playing',8,'{"version":1,"type":"play","card":"8C","effect":"+8"}');
INSERT INTO "moves" VALUES('playing',9,'{"version":1,"type":"play","card":"3S","effect":"+3"}');
INSERT INTO "moves" VALUES('playing',10,'{"version":1,"type":"play","card":"8H","effect":"+8"}');
INSERT INTO "moves" VALUES('playing',11,'{"version":1,"type":"play","card":"QD","effect":"-20"}');
CREATE TABLE seats (
    table_id TEXT, seat INTEGER, name TEXT NOT NULL, key_hash TEXT,
    PRIMARY KEY (table_id, seat)
);
INSERT INTO "seats" VALUES('lobby',0,'Ava','bb4432dd892be890a90638633c2b0d9adac3359db9906cff6e04661d3ed50c49');
INSERT INTO "seats" VALUES('playing',0,'Ava','bb4432dd892be890a90638633c2b0d9adac3359db9906cff6e04661d3ed50c49');
INSERT INTO "seats" VALUES('playing',1,'بهرام','060b6d7925a176f41add053804f55a145c636bea6fa8d55cfd6d6d453315f96d');
INSERT INTO "seats" VALUES('playing',2,'Bot 1',NULL);
CREATE TABLE tables (
    id TEXT PRIMARY KEY, size INTEGER NOT NULL, rules TEXT NOT NULL, start TEXT
);
INSERT INTO "tables" VALUES('lobby',3,'{"version":1,"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]}',NULL);
INSERT INTO "tables" VALUES('playing',3,'{"version":1,"limit":99,"hand_size":5,"tokens":1,"decks":1,"jokers":0,"below_zero":"clamp","on_stuck":"play_on","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1","AS":"=0","2":"+2","3":"+3","4":"+0 reverse","5":"+0 target","6":"+6","7":"+7","8":"+8","9":"+9","10":"+10 or -10","J":"+0","Q":"+20 or -20","K":"=99"},"milestones":[]}','{"version":1,"rules":{"limit":99,"hand_size":5,"tokens":1,"decks":1,"jokers":0,"below_zero":"clamp","on_stuck":"play_on","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1","AS":"=0","2":"+2","3":"+3","4":"+0 reverse","5":"+0 target","6":"+6","7":"+7","8":"+8","9":"+9","10":"+10 or -10","J":"+0","Q":"+20 or -20","K":"=99"},"milestones":[]},"names":["Ava","بهرام","Bot 1"],"hands":[["9H","10S","9D","KD","7D"],["10D","KS","5S","5D","9S"],["QD","8S","5C","JC","6D"]],"stock":["5H","4C","7H","3S","QS","8C","AC","8H","6C","QC","KH","10C","2H","AH","3D","JH","JS","4H","2D","9C","KC","6H","QH","6S","4S","2S","JD","4D","7S","2C","AD","10H","8D","3C","7C","3H","AS"],"discard":[],"total":0,"turn":0,"direction":1,"tokens":[1,1,1],"round":1,"leader":0,"loser":null,"ply":0,"seed":"3","shuffles":1,"events":[{"type":"round_started","round":1,"leader":0,"stock_size":37},{"type":"hand_dealt","seat":0,"count":5,"cards":["9H","10S","9D","KD","7D"]},{"type":"hand_dealt","seat":1,"count":5,"cards":["10D","KS","5S","5D","9S"]},{"type":"hand_dealt","seat":2,"count":5,"cards":["QD","8S","5C","JC","6D"]},{"type":"turn_started","seat":0}],"is_over":false,"winners":[],"standings":[[0,1,2]]}');
COMMIT;
