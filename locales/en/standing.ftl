stats-none = { $member } has no results yet. A first game is { $play } away.
stats-heading = **Results of** { $member }
stats-game = **{ $title }**: { $results }
stats-other-games = Other games
# $opponent is a level, or the next message.
stats-against = { $won ->
        [0] vs { $opponent }, won 0 of { $played }
       *[other] vs { $opponent }, won { $won } of { $played } ({ $unaided } unaided)
    }
stats-members = members
stats-accuracy = Winning positions kept: **{ $share }** ({ $kept } of { $chances }).
stats-rating = Rating here: **{ $rating }** after { $matches } { $matches ->
        [one] match
       *[other] matches
    }{ $provisional ->
        [yes] , so still provisional.
       *[no] .
    }
stats-puzzles = Puzzles solved: **{ $solved }**, and now at grade { $grade }.
stats-rush = Best rush: **{ $best }**.
# $games is a list of the next message.
stats-mastered = Beaten unaided: { $games }.
stats-mastered-game = **{ $title }** at { $level }
stats-rivalry = Your score against them: **{ $won }–{ $lost }**.
stats-lessons = Lessons passed: **{ $passed }** of { $lessons }.

leaderboard-heading = **Leaderboard**
leaderboard-empty = Nobody here has a rating yet. Start a rated match with { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matches
    })
leaderboard-daily-heading = **Daily streaks**, in days
leaderboard-daily-empty = Nobody here has a streak yet. Start one with { $daily }.
leaderboard-rush-heading = **Best rushes**, in puzzles solved
leaderboard-rush-empty = Nobody here has scored in a rush yet. Start one with { $rush }.
leaderboard-score = { $place } { $member } · **{ $score }**
leaderboard-own-place = Your place: { $place } of { $ranked }.
leaderboard-provisional = A ? marks a provisional rating, which rests on few matches and is listed after the others.

forget-warning = This erases your games, results, ratings, streak, lessons, assignments and votes, in every server, and cannot be undone. Games in progress end, and your opponents keep their results.
forget-by-typing = To go ahead, type { $command }.
forget-by-tapping = To go ahead, press the button.
button-confirm-forget = Yes, forget me
forget-done = Done. I have erased everything that I knew about you.
