-- A database as the first release wrote it. Never change this file: add another for each new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	stream TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	stored_at BIGINT NOT NULL, 
	PRIMARY KEY (stream, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('a-table-for-test',1,'made',1,'{"rules":"muggins teams=no hand_size=3 target=100 spinners=none spinner_ends=idle draw=yes reserve=0 get_in=0 blocked=difference rounding=sum finish=at-once claims=muggins","levels":[null,"easy",null],"secret":"0000000000000000000000000000000000000000000000000000000000000000","cpu_seed":0,"host_digest":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145"}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',2,'sat',1,'{"seat":0,"name":"Player 0","digest":"5985e1752c7ca6cae56d5d1ef2d8412b28b0768e71d271dc2ee955a44e99459a"}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',3,'sat',1,'{"seat":2,"name":"Player 2","digest":"17b9639c99eebb8bf27dc599a4ae762accf05843cd8d926270098df9403f6c83"}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',4,'dealt',1,'{"hands":[["6-5","4-0","1-0"],["6-2","3-1","6-1"],["5-0","0-0","5-4"]],"boneyard":["4-3","6-6","6-3","2-0","5-3","5-1","2-1","3-0","5-2","4-2","5-5","1-1","4-1","3-3","4-4","6-4","3-2","6-0","2-2"]}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',5,'played',1,'{"seat":2,"play":"0-0","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',6,'declined',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',7,'played',1,'{"seat":0,"play":"4-0 on 0-0","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',8,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',9,'played',1,'{"seat":1,"play":"4-3 on 4-0","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',10,'declined',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',11,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',12,'played',1,'{"seat":2,"play":"5-0 on 0-0","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',13,'declined',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',14,'played',1,'{"seat":0,"play":"6-5 on 5-0","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',15,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',16,'played',1,'{"seat":1,"play":"6-2 on 6-5","claimed":true}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',17,'played',1,'{"seat":2,"play":"6-3 on 4-3","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',18,'declined',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',19,'played',1,'{"seat":0,"play":"2-0 on 6-2","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',20,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',21,'played',1,'{"seat":1,"play":"6-1 on 6-3","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',22,'declined',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',23,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',24,'played',1,'{"seat":2,"play":"5-1 on 6-1","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',25,'called',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',26,'played',1,'{"seat":0,"play":"1-0 on 2-0","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',27,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',28,'readied',1,'{"seat":0}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',29,'readied',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',30,'dealt',1,'{"hands":[["6-5","3-1","5-4"],["6-0","6-3","3-3"],["0-0","5-2","6-1"]],"boneyard":["2-1","5-5","6-2","4-3","4-1","1-1","2-0","6-6","5-1","2-2","1-0","4-2","6-4","5-3","4-4","5-0","4-0","3-0","3-2"]}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',31,'played',1,'{"seat":0,"play":"5-4","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',32,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',33,'played',1,'{"seat":1,"play":"5-5 on 5-4","claimed":false}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',34,'timed-out',1,'{}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',35,'declined',1,'{"seat":2}',1798187362);
INSERT INTO "events" VALUES('a-table-for-test',36,'played',1,'{"seat":2,"play":"5-2 on 5-5","claimed":false}',1798187362);
COMMIT;
