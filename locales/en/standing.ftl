daily-done = You have solved today's puzzle.
daily-streak = Daily streak: **{ $days } { $days ->
        [one] day
       *[other] days
    }** (best { $best }).
daily-next = The next one comes { $when }.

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
stats-rating = Rating here: **{ $rating }** after { $games } { $games ->
        [one] game
       *[other] games
    }{ $provisional ->
        [yes] , so still provisional.
       *[no] .
    }
stats-puzzles = Puzzles solved: **{ $solved }**, and now at grade { $grade }.
stats-lessons = Lessons passed: **{ $passed }** of { $lessons }.

leaderboard-heading = **Leaderboard**
leaderboard-empty = Nobody here has a rating yet. Start a rated game with { $challenge }.
leaderboard-rating = { $place }. { $member } **{ $rating }** ({ $games } { $games ->
        [one] game
       *[other] games
    })
leaderboard-provisional = A ? marks a provisional rating, which rests on few games.

forget-warning = This erases your games, results, ratings, streak and lessons, in every server, and cannot be undone. Games in progress end, and your opponents keep their results.
forget-by-typing = To go ahead, type { $command }.
forget-by-tapping = To go ahead, press the button.
button-confirm-forget = Yes, forget me
forget-done = Done. I have erased everything that I knew about you.
