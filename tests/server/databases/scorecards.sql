-- Two scorecards as the first release stored them. Every later release must open this file as it is.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE events (
	stream TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	stored_at BIGINT NOT NULL, receipt BIGINT, 
	PRIMARY KEY (stream, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('card:2DUclj3LImLOp-j0',1,'begun',1,'{"rules":"bones teams=yes hand_size=7 target=30 spinners=first spinner_ends=idle draw=yes reserve=0 get_in=10 blocked=difference rounding=sum finish=at-once claims=auto","players":4,"sides":["Zo\u00eb & Al","Team 2"],"digest":"8f5697c420e86b000cbfc32f6e4e947636f2d6d8a4a578d5b535c90b0910f8d9","earlier":["first-of-evening"]}',1798192709,102140243643345);
INSERT INTO "events" VALUES('card:2DUclj3LImLOp-j0',2,'wrote',1,'{"key":"a","side":1,"points":10,"pips":null,"ends_hand":false,"note":"","op":null}',1798192709,99427785411150);
INSERT INTO "events" VALUES('card:first-of-evening',1,'begun',1,'{"rules":"bones teams=yes hand_size=7 target=30 spinners=first spinner_ends=idle draw=yes reserve=0 get_in=10 blocked=difference rounding=sum finish=at-once claims=auto","players":4,"sides":["Zo\u00eb & Al","Team 2"],"digest":"8f5697c420e86b000cbfc32f6e4e947636f2d6d8a4a578d5b535c90b0910f8d9","earlier":[]}',1798192709,13411742137220);
INSERT INTO "events" VALUES('card:first-of-evening',2,'wrote',1,'{"key":"a","side":0,"points":5,"pips":null,"ends_hand":false,"note":"","op":"tap"}',1798192709,64548778792999);
INSERT INTO "events" VALUES('card:first-of-evening',3,'wrote',1,'{"key":"gone","side":1,"points":10,"pips":null,"ends_hand":false,"note":"","op":null}',1798192709,112659317027240);
INSERT INTO "events" VALUES('card:first-of-evening',4,'wrote',1,'{"key":"b","side":0,"points":15,"pips":13,"ends_hand":true,"note":"domino","op":null}',1798192709,30395593430748);
INSERT INTO "events" VALUES('card:first-of-evening',5,'wrote',1,'{"key":"a","side":1,"points":5,"pips":null,"ends_hand":false,"note":"","op":"fix"}',1798192709,101715310755012);
INSERT INTO "events" VALUES('card:first-of-evening',6,'erased',1,'{"key":"gone"}',1798192709,121704041123768);
INSERT INTO "events" VALUES('card:first-of-evening',7,'wrote',1,'{"key":"c","side":0,"points":15,"pips":null,"ends_hand":false,"note":"","op":null}',1798192709,89888955519832);
INSERT INTO "events" VALUES('card:first-of-evening',8,'continued',1,'{"card_id":"2DUclj3LImLOp-j0"}',1798192709,70637930518032);
CREATE TABLE notes (
	stream TEXT NOT NULL, 
	worker TEXT NOT NULL, 
	stamp BIGINT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (stream, worker)
)
 WITHOUT ROWID

;
CREATE TABLE workers (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
COMMIT;
