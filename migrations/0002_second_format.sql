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
