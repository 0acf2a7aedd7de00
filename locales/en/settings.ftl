## Values that a setting cannot have.

bad-switch = A switch is `on` or `off`.
bad-prefix = A prefix is 1 to 16 letters, digits or signs from `!?.,;$%&+=-`, with a sign or a letter first.
bad-finished-game = That game is already over.
bad-level = The levels are `easy`, `medium`, `hard` and `perfect`.
bad-board = A board is `emoji` or `plain`.
unclear-daily-needs-channel = The daily puzzle is posted in one channel. Set it by itself, or with `scope:channel`.
bad-clock = A clock goes from `30s` to `3d` and needs its unit, as in `clock 2m`, or is `off`.
bad-language = The language is { $codes }.
bad-zone = A time zone is named for a city, such as `Europe/Berlin` or `America/New_York`.
