-- Runs on SQLite and on PostgreSQL. `nimbot copy` finds each table by the line that creates it.

-- Channels that an erasure has changed, until the process that serves each has taken note.
CREATE TABLE outdated_channels (
    channel_id BIGINT PRIMARY KEY REFERENCES channels ON DELETE CASCADE,
    server_id BIGINT NOT NULL
);

-- The Discord application whose data this is, in one row at most.
CREATE TABLE owner (
    application_id BIGINT PRIMARY KEY
);

-- Servers that have data here, and that the owner was no longer in when it connected.
CREATE TABLE missing_servers (
    server_id BIGINT PRIMARY KEY,
    since BIGINT NOT NULL
);

-- Unreadable rows that were in the way of a write. Other unreadable rows stay where they are.
CREATE TABLE damaged_rows (
    -- The table that it came from, and its key there.
    source TEXT NOT NULL,
    row_key TEXT NOT NULL,
    problem TEXT NOT NULL,
    -- Every column, with its value.
    contents TEXT NOT NULL,
    -- Whom it is erased with.
    channel_id BIGINT,
    server_id BIGINT,
    member_id BIGINT
);

ALTER TABLE members ADD COLUMN best_rush BIGINT NOT NULL DEFAULT 0;
CREATE INDEX members_by_streak_day ON members (streak_day);

-- Who has finished a game in which server, for its leaderboards.
CREATE TABLE server_members (
    server_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, member_id)
);
CREATE INDEX server_members_by_member ON server_members (member_id);
INSERT INTO server_members
    SELECT server_id, first_member FROM games WHERE server_id <> 0 AND first_member IS NOT NULL
    UNION SELECT server_id, second_member FROM games WHERE server_id <> 0 AND second_member IS NOT NULL
    UNION SELECT server_id, member_id FROM ratings;

-- The games between two members, as the one with the lower id sees it.
CREATE TABLE rivalries (
    member_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    won BIGINT NOT NULL DEFAULT 0,
    lost BIGINT NOT NULL DEFAULT 0,
    -- The day of their latest rated match, and how many they finished on it.
    rated_day BIGINT NOT NULL DEFAULT 0,
    rated_matches BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (member_id, rival_id)
);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);
INSERT INTO rivalries (member_id, rival_id, won, lost)
    SELECT member_id, rival_id, SUM(CASE WHEN outcome LIKE own_win THEN 1 ELSE 0 END),
                                SUM(CASE WHEN outcome LIKE own_win THEN 0 ELSE 1 END)
    FROM (SELECT first_member AS member_id, second_member AS rival_id, outcome, 'first%' AS own_win FROM games
          UNION ALL SELECT second_member, first_member, outcome, 'second%' FROM games) AS sides
    WHERE member_id < rival_id AND outcome NOT LIKE 'void%'
    GROUP BY member_id, rival_id;

-- A game's purpose may now also be rush or arena. These find whoever is playing without help.
CREATE INDEX contests_by_first_member ON games (first_member) WHERE ended_at IS NULL AND purpose IN ('rated', 'arena');
CREATE INDEX contests_by_second_member ON games (second_member) WHERE ended_at IS NULL AND purpose IN ('rated', 'arena');

-- Kept only while it is open.
CREATE TABLE arenas (
    channel_id BIGINT PRIMARY KEY REFERENCES channels ON DELETE CASCADE,
    id BIGINT NOT NULL,
    -- The organiser, or null once they have been erased.
    member_id BIGINT,
    -- A record, or a kind of fresh start.
    game TEXT NOT NULL,
    clock TEXT NOT NULL,
    seconds BIGINT NOT NULL,
    started BIGINT NOT NULL,
    -- When play ends or, before the start, when the invitation does.
    closes_at BIGINT NOT NULL
);

CREATE TABLE entrants (
    channel_id BIGINT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    member_id BIGINT NOT NULL,
    -- Null while they are paused.
    ready_since BIGINT,
    last_opponent BIGINT,
    points BIGINT NOT NULL,
    played BIGINT NOT NULL,
    won BIGINT NOT NULL,
    -- How often they have had the side that should win.
    favoured BIGINT NOT NULL,
    PRIMARY KEY (channel_id, member_id)
);

-- A button has no room for a long record, so it names one of these.
CREATE TABLE assignments (
    channel_id BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
    -- Like every id of ours, no earlier than the time when it was made.
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    -- 0 for the first, 1 for the second, and null for whichever can win.
    side BIGINT,
    PRIMARY KEY (channel_id, id)
);
