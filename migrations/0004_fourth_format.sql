-- Runs on SQLite and on PostgreSQL.

-- A question that has been put to a class.
CREATE TABLE polls (
    channel_id BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
    id BIGINT NOT NULL,
    -- The channel itself, or the one that its thread belongs to.
    home_id BIGINT NOT NULL,
    record TEXT NOT NULL,
    -- Null where it asks for the winning move.
    at_number BIGINT,
    -- When it was revealed, or else when voting ends.
    closes_at BIGINT NOT NULL,
    revealed BIGINT NOT NULL,
    PRIMARY KEY (channel_id, id)
);
CREATE INDEX polls_by_close ON polls (closes_at);

CREATE TABLE votes (
    channel_id BIGINT NOT NULL,
    poll_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    -- A move as a record writes it, or none, yes or no.
    vote TEXT NOT NULL,
    PRIMARY KEY (channel_id, poll_id, member_id),
    FOREIGN KEY (channel_id, poll_id) REFERENCES polls ON DELETE CASCADE
);
CREATE INDEX votes_by_member ON votes (member_id);

-- Where this is set, game and level are those of the course's last lesson.
ALTER TABLE assignments ADD COLUMN course TEXT;
ALTER TABLE assignments ADD COLUMN name TEXT;
ALTER TABLE assignments ADD COLUMN due_at BIGINT;

-- All of one member's tries at one assignment. They outlast their games.
CREATE TABLE tries (
    channel_id BIGINT NOT NULL,
    assignment_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    begun BIGINT NOT NULL,
    -- A bit for each lesson of a course. A game has only the lowest.
    passed_bits BIGINT NOT NULL,
    unaided_bits BIGINT NOT NULL,
    last_at BIGINT NOT NULL,
    -- Both are null until it has been done: when, and after how many tries.
    done_at BIGINT,
    done_in BIGINT,
    PRIMARY KEY (channel_id, assignment_id, member_id),
    FOREIGN KEY (channel_id, assignment_id) REFERENCES assignments ON DELETE CASCADE
);
CREATE INDEX tries_by_member ON tries (member_id);

-- Whether an arena has had more than eight entrants since its start, and so keeps its boards private.
ALTER TABLE arenas ADD COLUMN is_large BIGINT NOT NULL DEFAULT 0;
UPDATE arenas SET is_large = 1
WHERE started = 1 AND (SELECT COUNT(*) FROM entrants WHERE channel_id = arenas.channel_id) > 8;

-- Whether an entrant of a large arena has typed, and when they are told how to get their board.
ALTER TABLE entrants ADD COLUMN told_at BIGINT;
ALTER TABLE entrants ADD COLUMN told BIGINT NOT NULL DEFAULT 0;

-- Those who may not join an open arena again.
CREATE TABLE kicked (
    channel_id BIGINT NOT NULL REFERENCES arenas ON DELETE CASCADE,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (channel_id, member_id)
);

-- The latest day whose puzzle has been posted in a channel.
CREATE TABLE daily_posts (
    channel_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL
);
CREATE INDEX settings_by_name ON settings (name, value);
