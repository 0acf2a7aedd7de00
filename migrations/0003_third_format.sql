-- Runs on SQLite and on PostgreSQL.

-- The rules about help and contests look at every game that a member has on.
DROP INDEX contests_by_first_member;
DROP INDEX contests_by_second_member;
CREATE INDEX live_by_first_member ON games (first_member) WHERE ended_at IS NULL;
CREATE INDEX live_by_second_member ON games (second_member) WHERE ended_at IS NULL;

-- Set while an entrant has a contest in another channel: when to look whether it is over.
ALTER TABLE entrants ADD COLUMN busy_until BIGINT;

-- A declined offer stays until it may be made again, which is then its expires_at.
ALTER TABLE offers ADD COLUMN declined BIGINT NOT NULL DEFAULT 0;

-- A bit for each lesson, the lowest for the first. Earlier formats kept only the furthest lesson.
ALTER TABLE lessons RENAME COLUMN passed TO passed_bits;
UPDATE lessons SET passed_bits = (1 << CAST(passed_bits AS INTEGER)) - 1 WHERE passed_bits BETWEEN 0 AND 30;

-- The help in each of a member's attempts at a day's puzzle. It outlasts the attempt's channel.
CREATE TABLE daily_attempts (
    member_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    -- Giving up counts as one.
    wrong_tries BIGINT NOT NULL,
    PRIMARY KEY (member_id, day, channel_id, game_id)
);
-- The two databases share no function that reads JSON, so each number is found by trying.
WITH RECURSIVE counts (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counts WHERE n < 999)
INSERT INTO daily_attempts
    SELECT first_member, day, channel_id, id,
           COALESCE((SELECT MIN(n) FROM counts WHERE state LIKE '%"hints":[' || n || ',%'), 0),
           COALESCE((SELECT MIN(n) FROM counts WHERE state LIKE '%"undos":[' || n || ',%'), 0)
               + CASE WHEN outcome LIKE 'second%' THEN 1 ELSE 0 END
    FROM games JOIN dailies ON state LIKE '%"day":' || day || '}%'
    WHERE purpose = 'daily' AND first_member IS NOT NULL;

-- Set while a deleted channel's games are being erased: those that had ended by then count as gone.
ALTER TABLE channels ADD COLUMN erased_until BIGINT;
CREATE INDEX channels_being_erased ON channels (id) WHERE erased_until IS NOT NULL;

-- The same for a member who has asked to be forgotten.
CREATE TABLE erased_members (
    member_id BIGINT PRIMARY KEY,
    erased_until BIGINT NOT NULL
);

-- Kept for as long as finished games are.
CREATE TABLE finished_arenas (
    channel_id BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (channel_id, id)
);
CREATE INDEX finished_arenas_by_end ON finished_arenas (ended_at);

CREATE TABLE standings (
    channel_id BIGINT NOT NULL,
    arena_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    played BIGINT NOT NULL,
    won BIGINT NOT NULL,
    PRIMARY KEY (channel_id, arena_id, member_id),
    FOREIGN KEY (channel_id, arena_id) REFERENCES finished_arenas ON DELETE CASCADE
);
CREATE INDEX standings_by_member ON standings (member_id);

-- Results that have yet to arrive in their channel.
CREATE TABLE owed_results (
    channel_id BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
    -- A finished game's id, or a finished arena's.
    id BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    -- How many lines of an arena's standings have arrived.
    posted_lines BIGINT NOT NULL,
    PRIMARY KEY (channel_id, id)
);

-- The servers that have added the bot itself. Only one of these can go missing.
CREATE TABLE joined_servers (
    server_id BIGINT PRIMARY KEY
);
INSERT INTO joined_servers
SELECT server_id FROM channels UNION SELECT server_id FROM settings
UNION SELECT server_id FROM ratings UNION SELECT server_id FROM server_members EXCEPT SELECT 0;
