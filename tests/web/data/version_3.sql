BEGIN TRANSACTION;
CREATE TABLE levels (
    table_id TEXT, seat INTEGER, level TEXT NOT NULL, PRIMARY KEY (table_id, seat)
);
INSERT INTO "levels" VALUES('first',0,'hard');
INSERT INTO "levels" VALUES('first',1,'hard');
INSERT INTO "levels" VALUES('first',2,'easy');
INSERT INTO "levels" VALUES('second',0,'hard');
INSERT INTO "levels" VALUES('second',1,'hard');
INSERT INTO "levels" VALUES('second',2,'easy');
CREATE TABLE moves (
    table_id TEXT, ply INTEGER, move TEXT NOT NULL, PRIMARY KEY (table_id, ply)
);
INSERT INTO "moves" VALUES('first',0,'{"version":1,"type":"forfeit","seat":1}');
INSERT INTO "moves" VALUES('first',1,'{"version":1,"type":"forfeit","seat":0}');
INSERT INTO "moves" VALUES('second',0,'{"version":1,"type":"play","card":"8C","effect":"+8"}');
INSERT INTO "moves" VALUES('second',1,'{"version":1,"type":"play","card":"3C","effect":"+3"}');
CREATE TABLE rematches (table_id TEXT PRIMARY KEY, next_id TEXT NOT NULL);
INSERT INTO "rematches" VALUES('first','second');
CREATE TABLE seats (
    table_id TEXT, seat INTEGER, name TEXT NOT NULL, key_hash TEXT,
    PRIMARY KEY (table_id, seat)
);
INSERT INTO "seats" VALUES('first',0,'Ava','bb4432dd892be890a90638633c2b0d9adac3359db9906cff6e04661d3ed50c49');
INSERT INTO "seats" VALUES('first',1,'بهرام','060b6d7925a176f41add053804f55a145c636bea6fa8d55cfd6d6d453315f96d');
INSERT INTO "seats" VALUES('first',2,'Bot 1',NULL);
INSERT INTO "seats" VALUES('second',0,'Ava','bb4432dd892be890a90638633c2b0d9adac3359db9906cff6e04661d3ed50c49');
INSERT INTO "seats" VALUES('second',1,'بهرام','060b6d7925a176f41add053804f55a145c636bea6fa8d55cfd6d6d453315f96d');
INSERT INTO "seats" VALUES('second',2,'Bot 1',NULL);
CREATE TABLE stand_in_moves (
    table_id TEXT, ply INTEGER, PRIMARY KEY (table_id, ply)
);
INSERT INTO "stand_in_moves" VALUES('second',0);
CREATE TABLE stand_ins (
    table_id TEXT, seat INTEGER, PRIMARY KEY (table_id, seat)
);
INSERT INTO "stand_ins" VALUES('second',1);
CREATE TABLE tables (
    id TEXT PRIMARY KEY, size INTEGER NOT NULL, rules TEXT NOT NULL, start TEXT
);
INSERT INTO "tables" VALUES('first',3,'{"version":1,"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]}','{"version":1,"rules":{"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]},"names":["Ava","بهرام","Bot 1"],"hands":[["4S","KH","7H"],["5S","9C","9D"],["QH","AS","2C"]],"stock":["5C","7D","AH","2D","JS","7C","QC","3H","5H","KD","8D","QD","JC","4D","10H","3D","10D","5D","KC","7S","8H","6S","6D","8C","6C","10C","3C","6H","QS","10S","8S","JD","JH","AC","2H","KS","2S","3S","AD","4C","9H","9S","4H"],"discard":[],"total":0,"turn":0,"direction":1,"tokens":[3,3,3],"round":1,"leader":0,"loser":null,"ply":0,"seed":"699dddde818275eaa254cba8dad36efc","shuffles":1,"events":[{"type":"round_started","round":1,"leader":0,"stock_size":43},{"type":"hand_dealt","seat":0,"count":3,"cards":["4S","KH","7H"]},{"type":"hand_dealt","seat":1,"count":3,"cards":["5S","9C","9D"]},{"type":"hand_dealt","seat":2,"count":3,"cards":["QH","AS","2C"]},{"type":"turn_started","seat":0}],"is_over":false,"winners":[],"standings":[[0,1,2]]}');
INSERT INTO "tables" VALUES('second',3,'{"version":1,"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]}','{"version":1,"rules":{"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]},"names":["Ava","بهرام","Bot 1"],"hands":[["8S","QS","4S"],["KH","3D","8C"],["9D","3C","3H"]],"stock":["4D","5D","2S","QH","JS","10S","6S","6C","3S","AS","JD","AH","QD","AC","9C","6H","7D","7C","5C","2H","JC","8H","10D","6D","8D","KD","9S","7H","10C","7S","4C","JH","KC","10H","9H","AD","2C","4H","QC","5S","5H","2D","KS"],"discard":[],"total":0,"turn":1,"direction":1,"tokens":[3,3,3],"round":1,"leader":1,"loser":null,"ply":0,"seed":"216486412be8f9d3cd90128302442815","shuffles":1,"events":[{"type":"round_started","round":1,"leader":1,"stock_size":43},{"type":"hand_dealt","seat":0,"count":3,"cards":["8S","QS","4S"]},{"type":"hand_dealt","seat":1,"count":3,"cards":["KH","3D","8C"]},{"type":"hand_dealt","seat":2,"count":3,"cards":["9D","3C","3H"]},{"type":"turn_started","seat":1}],"is_over":false,"winners":[],"standings":[[0,1,2]]}');
CREATE TABLE without_hints (table_id TEXT PRIMARY KEY);
INSERT INTO "without_hints" VALUES('first');
INSERT INTO "without_hints" VALUES('second');
COMMIT;
