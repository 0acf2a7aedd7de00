-- Runs on SQLite and on PostgreSQL. Times are milliseconds since 1970, and days count from then.
-- A released migration is checksummed, so it is never edited: add another.

CREATE TABLE channels (
    id BIGINT PRIMARY KEY,
    -- 0 in direct messages, which is also how Discord puts them on shard 0.
    server_id BIGINT NOT NULL,
    -- The channel that a thread belongs to.
    parent_id BIGINT,
    -- Every write is on condition of this.
    revision BIGINT NOT NULL,
    -- The latest event ids, as JSON.
    seen TEXT NOT NULL
);
CREATE INDEX channels_by_server ON channels (server_id);

CREATE TABLE games (
    channel_id BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
    id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    record TEXT NOT NULL,
    -- How many of the record's moves came with the game.
    given BIGINT NOT NULL,
    -- casual, lesson, puzzle, daily, friendly or rated.
    purpose TEXT NOT NULL,
    private BIGINT NOT NULL,
    -- Null for the bot, and for a member who has been erased.
    first_member BIGINT,
    second_member BIGINT,
    -- Clocks, hints and the like, as JSON. It names no member.
    state TEXT NOT NULL,
    -- Both are null until the game ends.
    ended_at BIGINT,
    outcome TEXT,
    PRIMARY KEY (channel_id, id)
);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);
CREATE INDEX games_by_end ON games (ended_at);
CREATE INDEX games_by_first_member ON games (first_member, channel_id, id);
CREATE INDEX games_by_second_member ON games (second_member, channel_id, id);

CREATE TABLE offers (
    channel_id BIGINT NOT NULL REFERENCES channels ON DELETE CASCADE,
    id BIGINT NOT NULL,
    from_member BIGINT NOT NULL,
    -- Null where anyone may accept.
    to_member BIGINT,
    -- A record, or random.
    game TEXT NOT NULL,
    -- JSON that names no member.
    details TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (channel_id, id)
);
CREATE INDEX offers_by_from_member ON offers (from_member);
CREATE INDEX offers_by_to_member ON offers (to_member);

CREATE TABLE settings (
    server_id BIGINT NOT NULL,
    -- 0 for the whole server.
    channel_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (server_id, channel_id, name)
);

-- The tables below outlast the games that they sum up.

CREATE TABLE totals (
    member_id BIGINT NOT NULL,
    -- A preset's record, or empty for all other games.
    game TEXT NOT NULL,
    -- A level, or members.
    opponent TEXT NOT NULL,
    played BIGINT NOT NULL,
    won BIGINT NOT NULL,
    unaided BIGINT NOT NULL,
    chances BIGINT NOT NULL,
    kept BIGINT NOT NULL,
    PRIMARY KEY (member_id, game, opponent)
);

CREATE TABLE ratings (
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (member_id, server_id)
);
CREATE INDEX ratings_by_rank ON ratings (server_id, rating);

CREATE TABLE members (
    id BIGINT PRIMARY KEY,
    puzzle_grade BIGINT,
    puzzles_solved BIGINT NOT NULL DEFAULT 0,
    streak_day BIGINT NOT NULL DEFAULT 0,
    streak_length BIGINT NOT NULL DEFAULT 0,
    streak_best BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE lessons (
    member_id BIGINT NOT NULL,
    course TEXT NOT NULL,
    passed BIGINT NOT NULL,
    PRIMARY KEY (member_id, course)
);

-- Stored, because a seeded generator may change between versions in the middle of a day.
CREATE TABLE dailies (
    day BIGINT PRIMARY KEY,
    record TEXT NOT NULL
);
