BEGIN TRANSACTION;
CREATE TABLE moves (
    table_id TEXT, ply INTEGER, move TEXT NOT NULL, PRIMARY KEY (table_id, ply)
);
INSERT INTO "moves" VALUES('first',0,'{"version":1,"type":"forfeit","seat":1}');
INSERT INTO "moves" VALUES('first',1,'{"version":1,"type":"forfeit","seat":0}');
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
CREATE TABLE tables (
    id TEXT PRIMARY KEY, size INTEGER NOT NULL, rules TEXT NOT NULL, start TEXT
);
INSERT INTO "tables" VALUES('first',3,'{"version":1,"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]}','{"version":1,"rules":{"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]},"names":["Ava","بهرام","Bot 1"],"hands":[["4S","QH","AS"],["QS","5H","10S"],["9S","5C","AC"]],"stock":["4H","KD","JC","AH","QD","3D","3H","9D","5S","4D","JD","2D","3S","2H","6D","3C","5D","JH","6S","8H","KC","8S","7C","KS","4C","AD","6H","2S","2C","KH","9H","10C","10D","7D","10H","8C","6C","8D","QC","7S","JS","9C","7H"],"discard":[],"total":0,"turn":0,"direction":1,"tokens":[3,3,3],"round":1,"leader":0,"loser":null,"ply":0,"seed":"4a891fe043cc32aea10dd5897d7f4227","shuffles":1,"events":[{"type":"round_started","round":1,"leader":0,"stock_size":43},{"type":"hand_dealt","seat":0,"count":3,"cards":["4S","QH","AS"]},{"type":"hand_dealt","seat":1,"count":3,"cards":["QS","5H","10S"]},{"type":"hand_dealt","seat":2,"count":3,"cards":["9S","5C","AC"]},{"type":"turn_started","seat":0}],"is_over":false,"winners":[],"standings":[[0,1,2]]}');
INSERT INTO "tables" VALUES('second',3,'{"version":1,"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]}','{"version":1,"rules":{"limit":99,"hand_size":3,"tokens":3,"decks":1,"jokers":0,"below_zero":"allow","on_stuck":"redeal","stuck_cost":1,"leader":"rotate","game_end":"last_standing","effects":{"A":"+1 or +11","2":"+2","3":"+3","4":"+0 reverse","5":"+5","6":"+6","7":"+7","8":"+8","9":"+0 skip","10":"-10","J":"+10","Q":"+10","K":"=99"},"milestones":[]},"names":["Ava","بهرام","Bot 1"],"hands":[["2C","4S","3H"],["KD","10D","5C"],["9S","2D","4D"]],"stock":["9H","3D","5S","KC","6S","6H","JC","AC","6D","QD","JS","KS","4H","QS","10C","KH","QH","AS","QC","9C","8C","7C","JH","4C","5H","5D","8H","8S","7H","AD","JD","2H","3C","2S","10H","3S","10S","7S","8D","7D","9D","6C","AH"],"discard":[],"total":0,"turn":1,"direction":1,"tokens":[3,3,3],"round":1,"leader":1,"loser":null,"ply":0,"seed":"45482aa0ad5bb3a45e62dea4c7991996","shuffles":1,"events":[{"type":"round_started","round":1,"leader":1,"stock_size":43},{"type":"hand_dealt","seat":0,"count":3,"cards":["2C","4S","3H"]},{"type":"hand_dealt","seat":1,"count":3,"cards":["KD","10D","5C"]},{"type":"hand_dealt","seat":2,"count":3,"cards":["9S","2D","4D"]},{"type":"turn_started","seat":1}],"is_over":false,"winners":[],"standings":[[0,1,2]]}');
COMMIT;
