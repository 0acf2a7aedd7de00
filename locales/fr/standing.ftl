stats-none = { $member } n'a pas encore de résultats. Pour une première partie : { $play }.
stats-heading = **Résultats de** { $member }
stats-game = **{ $title }** : { $results }
stats-other-games = Autres jeux
stats-against = { $won ->
        [0] { $opponent }, 0 victoire sur { $played }
        [one] { $opponent }, 1 victoire sur { $played } ({ $unaided } sans aide)
       *[other] { $opponent }, { $won } victoires sur { $played } ({ $unaided } sans aide)
    }
stats-members = entre membres
stats-accuracy = Positions gagnantes conservées : **{ $share }** ({ $kept } sur { $chances }).
stats-rating = Cote ici : **{ $rating }** après { $matches } { $matches ->
        [one] match
       *[other] matchs
    }{ $provisional ->
        [yes] , donc encore provisoire.
       *[no] .
    }
stats-puzzles = Énigmes résolues : **{ $solved }**, palier actuel : { $grade }.
stats-rush = Meilleur sprint : **{ $best }**.
stats-mastered = Victoires sans aide : { $games }.
stats-mastered-game = **{ $title }** au niveau { $level }
stats-rivalry = Ton score face à ce membre : **{ $won }–{ $lost }**.
stats-lessons = Leçons réussies : **{ $passed }** sur { $lessons }.

leaderboard-heading = **Classement**
leaderboard-empty = Personne n'a encore de cote ici. Lance un match classé avec { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matchs
    })
leaderboard-daily-heading = **Séries d'énigmes du jour**, en jours
leaderboard-daily-empty = Personne n'a encore de série ici. Commence la tienne avec { $daily }.
leaderboard-rush-heading = **Meilleurs sprints**, en énigmes résolues
leaderboard-rush-empty = Personne n'a encore marqué en sprint ici. Lances-en un avec { $rush }.
leaderboard-score = { $place } { $member } · **{ $score }**
leaderboard-own-place = Ta place : { $place } sur { $ranked }.
leaderboard-provisional = Un « ? » signale une cote provisoire, qui repose sur peu de matchs et vient après les autres.

forget-warning = Cela efface définitivement tes parties, tes résultats, tes cotes, ta série, tes leçons, tes exercices et tes votes, sur tous les serveurs. Les parties en cours s'arrêtent, et tes adversaires gardent leurs résultats.
forget-by-typing = Pour confirmer, écris { $command }.
forget-by-tapping = Pour confirmer, appuie sur le bouton.
button-confirm-forget = Oui, oublie-moi
forget-done = C'est fait. J'ai effacé tout ce que je savais de toi.
