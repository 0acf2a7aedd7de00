-- Runs on SQLite and on PostgreSQL.
-- A game's state may now hold the time that its turn has got back and when each side last played, and
-- its outcome may be void abandoned.
-- The setting daily may hold when and why it stopped.

-- The times in which a shard could hear a move and store it. Turns get the gaps back.
CREATE TABLE uptimes (
    total_shards BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    -- This moves on every few seconds, so that it is near the truth after a kill too.
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (total_shards, shard, began_at)
);

-- The turns whose board or warning had not arrived when its shard last noted its uptime.
CREATE TABLE unshown_turns (
    channel_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (channel_id, game_id)
);

-- The application that saw itself removed. Null where a start noticed that the server was missing.
ALTER TABLE missing_servers ADD COLUMN application_id BIGINT;

-- Kept, so that a move need not count them.
ALTER TABLE dailies ADD COLUMN solvers BIGINT NOT NULL DEFAULT 0;
UPDATE dailies SET solvers = (SELECT COUNT(*) FROM members WHERE streak_day = dailies.day);
DROP INDEX members_by_streak_day;

-- A member can have several games in a channel, so the last to begin need not be the last to end.
DROP INDEX games_by_first_member;
DROP INDEX games_by_second_member;
CREATE INDEX games_by_first_member ON games (first_member, channel_id, ended_at, id);
CREATE INDEX games_by_second_member ON games (second_member, channel_id, ended_at, id);

-- The message that a tap has turned into the result, unless the bot stopped first.
ALTER TABLE owed_results ADD COLUMN message_id BIGINT;
