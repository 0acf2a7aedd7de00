daily-done = Tu as résolu l'énigme du jour.
daily-streak = Série en cours : **{ $days } { $days ->
        [one] jour
       *[other] jours
    }** (record : { $best }).
daily-solvers = { $count ->
        [one] { $count } personne l'a résolue pour l'instant.
       *[other] { $count } personnes l'ont résolue pour l'instant.
    }
daily-next = La prochaine arrive { $when }.
daily-post-heading = L'énigme du jour
daily-post-task = La même position pour tout le monde, et tu peux la gagner. Personne d'autre ne voit ton plateau.
daily-post-solvers = Ont résolu celle d'hier ({ $count }) : { $names }
button-share = Partager
daily-shared-unaided = { $member } a résolu l'**énigme du jour** du premier coup, sans indice.
daily-shared-aided = { $member } a résolu l'**énigme du jour**, avec { $help }.
refusal-nothing-to-share = Résous d'abord l'énigme du jour, et tu pourras partager ton résultat.
refusal-daily-unsolved = Cela dévoilerait l'énigme du jour : résous-la d'abord toi-même. Si tu bloques, il y a des indices.
refusal-daily-is-secret = Cela dévoilerait l'énigme du jour, alors je n'en parle pas dans le salon. Demande-moi en message privé.
refusal-daily-cannot-be-set = C'est l'énigme du jour, que chacun résout en privé. Choisis un autre jeu.

heading-rush = **Sprint d'énigmes** · réussites : { $solved }, erreurs : { $misses } sur { $most } · { $title } · { $member }
rush-task = Trouve le coup gagnant.
rush-right = **Exact.**
rush-missed = **Raté.** Il fallait prendre { $taken }. { $why }
rush-over = Le sprint est fini, avec **{ $solved }** { $solved ->
        [one] énigme résolue
       *[other] énigmes résolues
    }.
rush-best = Ton record est de { $best }.
rush-again = Recommence avec { $rush }.
button-leaderboard = Classement
refusal-not-in-a-rush = Pas d'aide pendant un sprint.
