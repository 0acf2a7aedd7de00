stats-none = { $member } n'a pas encore de résultats. Pour une première partie : { $play }.
stats-heading = **Résultats de** { $member }
stats-other-games = Autres jeux
stats-won = { $won } sur { $played }
stats-legend = { $levels } : { $beaten } battu, { $helped } avec aide
stats-accuracy = Positions gagnantes gardées : **{ $share }**
stats-rating = Cote ici : **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matchs
    })
stats-streak = Série du jour : **{ $days }** (record { $best })
stats-puzzles = Énigmes résolues : **{ $solved }** (palier { $grade })
stats-rush = Meilleur sprint : **{ $best }**
stats-rivalry = Ton score face à face : **{ $won }–{ $lost }**
stats-lessons = Leçons : **{ $passed }** sur { $lessons }
leaderboard-nobody-yet = Personne ici n'est encore dans ce classement.
button-start-rush = Lancer un sprint

leaderboard-heading = **Classement**
leaderboard-empty = Personne n'a encore de cote ici. Lance un match classé avec { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matchs
    })
leaderboard-daily-heading = **Énigmes de la semaine**, en points
leaderboard-daily-empty = Personne ici n'a de point cette semaine. Marque le premier avec { $daily }.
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
