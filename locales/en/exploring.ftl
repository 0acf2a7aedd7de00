## Questions that get no answer.

explore-too-large = This game is too large to explore: it needs more than { $positions } positions or { $steps } steps.
explore-too-many-games = This game has more than { $games } ways to play, which is too many to list.
explore-no-number = `at` needs a game with one number, such as a deck's total or a single row.
explore-unreachable = No move from here on can stop at { $number }.
