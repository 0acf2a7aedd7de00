stats-none = { $member } has no results yet. A first game is { $play } away.
stats-heading = **Results of** { $member }
stats-other-games = Other games
stats-won = won { $won } of { $played }
stats-legend = { $levels }: { $beaten } beaten, { $helped } with help
stats-accuracy = Winning positions kept: **{ $share }**
stats-rating = Rating here: **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matches
    })
stats-streak = Daily streak: **{ $days }** (best { $best })
stats-puzzles = Puzzles solved: **{ $solved }** (grade { $grade })
stats-rush = Best rush: **{ $best }**
stats-rivalry = Your score against them: **{ $won }–{ $lost }**
stats-lessons = Lessons: **{ $passed }** of { $lessons }
leaderboard-nobody-yet = Nobody here is on this leaderboard yet.
button-start-rush = Start a rush

leaderboard-heading = **Leaderboard**
leaderboard-empty = Nobody here has a rating yet. Start a rated match with { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matches
    })
leaderboard-daily-heading = **This week's daily**, in points
leaderboard-daily-empty = Nobody here has a point this week. Get the first with { $daily }.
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
