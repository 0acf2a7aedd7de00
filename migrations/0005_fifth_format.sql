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

-- The daily ladder takes the place of the single puzzle, which an attempt under way holds itself.
DROP TABLE dailies;
DROP TABLE daily_attempts;
DROP INDEX members_by_streak_day;

CREATE TABLE ladders (
    day BIGINT PRIMARY KEY,
    begins_at BIGINT NOT NULL,
    -- A record on each line, lowest first.
    rungs TEXT NOT NULL
);

CREATE TABLE climbs (
    member_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    answered BIGINT NOT NULL,
    -- A bit for each rung that was right, from the lowest.
    right_bits BIGINT NOT NULL,
    PRIMARY KEY (member_id, day)
);

-- A right rung is a point in each server where its member has played. Weeks start on Monday.
CREATE TABLE weekly_points (
    server_id BIGINT NOT NULL,
    week BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (server_id, week, member_id)
);
CREATE INDEX weekly_points_by_member ON weekly_points (member_id, server_id);

ALTER TABLE members ADD COLUMN arenas_won BIGINT NOT NULL DEFAULT 0;

-- A member can have several games in a channel, so the last to begin need not be the last to end.
DROP INDEX games_by_first_member;
DROP INDEX games_by_second_member;
CREATE INDEX games_by_first_member ON games (first_member, channel_id, ended_at, id);
CREATE INDEX games_by_second_member ON games (second_member, channel_id, ended_at, id);

-- The message that a tap has turned into the result, unless the bot stopped first.
ALTER TABLE owed_results ADD COLUMN message_id BIGINT;

-- A class is a channel with its threads, and channel_id is that channel.
CREATE TABLE class_members (
    channel_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    -- pupil, removed or manager.
    role TEXT NOT NULL,
    -- When they last played, voted or managed there, or were added or removed.
    last_at BIGINT NOT NULL,
    -- When a manager who lacks the permission, and has only the command, last used that.
    granted_at BIGINT,
    PRIMARY KEY (channel_id, member_id)
);
CREATE INDEX class_members_by_member ON class_members (member_id);
CREATE INDEX class_members_by_server ON class_members (server_id);
CREATE INDEX class_members_by_age ON class_members (last_at);
CREATE INDEX channels_by_parent ON channels (parent_id) WHERE parent_id IS NOT NULL;
INSERT INTO class_members (channel_id, member_id, server_id, role, last_at)
    SELECT COALESCE(parent_id, id), member_id, MAX(server_id), 'pupil', MAX(last_at)
    FROM channels JOIN (
        SELECT channel_id, first_member AS member_id, MAX(id) AS last_at FROM games GROUP BY channel_id, first_member
        UNION ALL SELECT channel_id, second_member, MAX(id) FROM games GROUP BY channel_id, second_member
        UNION ALL SELECT channel_id, member_id, last_at FROM tries
        UNION ALL SELECT channel_id, member_id, poll_id FROM votes
    ) AS seen ON channel_id = id
    WHERE server_id <> 0 AND member_id IS NOT NULL AND erased_until IS NULL
        AND member_id NOT IN (SELECT member_id FROM erased_members)
    GROUP BY COALESCE(parent_id, id), member_id;

-- The revision rises with each change, so that a post which is out of date is recognised.
ALTER TABLE assignments ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN withdrawn BIGINT NOT NULL DEFAULT 0;

-- The tries that ended without a win. Of those from before, the last may still be on.
ALTER TABLE tries ADD COLUMN failed BIGINT NOT NULL DEFAULT 0;
UPDATE tries SET failed = begun - 1 WHERE done_at IS NULL AND begun > 0 AND EXISTS
    (SELECT 1 FROM assignments WHERE channel_id = tries.channel_id AND id = assignment_id AND course IS NULL);

-- The lessons that were passed with no hint or undo. Those from before are taken to be.
ALTER TABLE lessons ADD COLUMN unaided_bits BIGINT NOT NULL DEFAULT 0;
UPDATE lessons SET unaided_bits = passed_bits;
-- When a lesson of the course was last passed for the first time, or 0 if that is not known.
ALTER TABLE lessons ADD COLUMN passed_at BIGINT NOT NULL DEFAULT 0;

-- The post of a question, until it has been shown as closed.
ALTER TABLE polls ADD COLUMN message_id BIGINT;
CREATE INDEX polls_to_close ON polls (closes_at) WHERE message_id IS NOT NULL;

-- A third member who has set the two up, until one of them accepts.
ALTER TABLE offers ADD COLUMN host_member BIGINT;
CREATE INDEX offers_by_host_member ON offers (host_member) WHERE host_member IS NOT NULL;

-- The arenas that are still stored count as won by whoever had most points.
INSERT INTO members (id, arenas_won)
    SELECT member_id, COUNT(*) FROM standings AS own
    WHERE points > 0 AND points = (SELECT MAX(points) FROM standings WHERE channel_id = own.channel_id AND arena_id = own.arena_id)
    GROUP BY member_id
    ON CONFLICT (id) DO UPDATE SET arenas_won = excluded.arenas_won;
