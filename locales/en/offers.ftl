offer-challenge = { $from } challenges { $to } to **{ $title }**.
offer-open-challenge = { $from } challenges anyone to **{ $title }**.
offer-set-up = { $host } asks { $from } and { $to } to play **{ $title }**. It starts when both accept.
offer-set-up-declined = { $to } has declined the game that { $host } set up.
offer-rematch = { $from } asks { $to } for a rematch at **{ $title }** (score { $own }–{ $other }).
offer-undo = { $from } asks { $to } to let them take their last move back.

offer-coin-starts = A coin decides who starts.
offer-member-starts = { $member } starts.
offer-taker-starts = Whoever accepts starts.
offer-clock = { $span } a move.
offer-no-clock = There is no clock, and each move can wait for { $span }.
offer-no-hints = No hints.
offer-rated = It is a rated match of two games, in which each has the side that should win once. No hints or undo.
offer-rated-and-slow = Meanwhile you can both play anything, but get no help with games of this kind.
unrated-too-short = This is unrated, as best play ends it in under five moves.
unrated-too-many = This is unrated, as you two have already played { $limit } rated matches today (UTC).
rated-needs-clock = A rated match needs a clock, so this one allows a day for each move.

offer-answer = Answer with { $accept } or { $decline }.
offer-take-up = Anyone can take it up with { $accept }.
offer-expires = It expires { $when }.
offer-replaces-earlier = This replaces your earlier offer.

offer-declined = { $rematch ->
        [yes] { $to } declines { $from }'s rematch.
       *[no] { $to } declines { $from }'s challenge.
    }
offer-withdrawn = { $rematch ->
        [yes] { $from } withdraws the rematch.
       *[no] { $from } withdraws the challenge.
    }
offer-expired = { $rematch ->
        [yes] { $from }'s rematch has expired.
       *[no] { $from }'s challenge has expired.
    }
