CREATE TABLE games (
    id TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    title TEXT NOT NULL,          -- thrones, ring
    name TEXT NOT NULL,
    setup TEXT NOT NULL,
    facts TEXT NOT NULL,          -- the components with My copy laid over them, as the game began
    copy TEXT NOT NULL,           -- what the game has taken from My copy
    head INTEGER,
    former_head INTEGER,          -- the board checklist runs from there to the head; NULL after a correction
    version INTEGER NOT NULL DEFAULT 0,  -- counts every change
    step INTEGER NOT NULL DEFAULT 0,     -- the instance of the open step: secret choices leave it as it is
    secrets_seen INTEGER NOT NULL DEFAULT 0,
    archived INTEGER NOT NULL DEFAULT 0,
    started TEXT NOT NULL,
    played TEXT NOT NULL,
    notes TEXT NOT NULL DEFAULT '{}'     -- notes.GameNotes
);

CREATE TABLE rows (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games,
    format INTEGER NOT NULL,
    parent INTEGER,
    number INTEGER NOT NULL,      -- 0 is the set-up
    on_line INTEGER NOT NULL,     -- on the present line: up to the head, or ahead of it for redo
    sealed INTEGER NOT NULL,      -- the position holds secrets
    entry_id TEXT,
    seat TEXT,                    -- the seat whose secret choice this is
    entry TEXT,
    findings TEXT NOT NULL,
    story TEXT NOT NULL,
    status TEXT NOT NULL,
    answers TEXT NOT NULL,
    position TEXT NOT NULL,
    undo_to INTEGER,              -- on the last row of a mend: the head before it
    notes TEXT NOT NULL DEFAULT '{}',  -- notes.RowNotes
    UNIQUE (game, entry_id)
);
CREATE INDEX line ON rows (game, on_line, number);
CREATE INDEX secrets ON rows (game, on_line, number) WHERE sealed = 1;
CREATE INDEX children ON rows (parent);

CREATE TABLE my_copy (title TEXT PRIMARY KEY, format INTEGER NOT NULL, patch TEXT NOT NULL);

CREATE TABLE seats (code TEXT PRIMARY KEY, game TEXT NOT NULL REFERENCES games, seat TEXT NOT NULL, UNIQUE (game, seat));

-- A row asks for a recovery: the journal before this one is missing, or the first release has set it aside.
CREATE TABLE losses (set_aside TEXT, snapshot TEXT);
