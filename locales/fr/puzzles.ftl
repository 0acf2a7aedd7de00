daily-done = Tu as fini l'échelle du jour.
rung-task = { $is_first ->
        [yes] **Échelon { $number } sur { $rungs }.** Un seul coup gagne, et tu as un essai.
       *[no] **Échelon { $number } sur { $rungs }.** Quel coup gagne ?
    }
daily-secret = Le secret de { $title }, sur le dernier échelon :
streak-of-a-week = Une semaine entière !
streak-of-a-month = Un mois entier !
streak-of-a-hundred = Cent jours !
daily-streak = Série en cours : **{ $days } { $days ->
        [one] jour
       *[other] jours
    }** (record : { $best }).
daily-next = La prochaine arrive { $when }.
daily-post-heading = Énigme du jour { $number }
daily-post-task = Cinq positions, un essai chacune. Toi seul vois ton plateau.
daily-post-yesterday = En lice hier : { $count }. Réussites par échelon : **{ $right }**
daily-post-winners = En tête la semaine dernière, avec { $points } { $points ->
        [one] point
       *[other] points
    } : { $names }
daily-shared = { $member } a réussi **{ $right } sur { $rungs }** à l'énigme du jour.
button-share = Partager
refusal-nothing-to-share = Finis d'abord l'échelle du jour, et tu pourras la partager.
refusal-ladder-closed = Cette échelle a fermé à la fin de sa journée. Celle d'aujourd'hui est ouverte.
refusal-daily-unsolved = Cela dévoilerait l'énigme du jour, alors finis d'abord ses cinq positions.
refusal-no-hint-for-one-try = Pas d'indice ici. Tu as un essai, puis je montre la réponse.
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
leaderboard-streak = { $days } { $days ->
        [one] jour
       *[other] jours
    }
stats-weeks-won = Semaines gagnées : **{ $weeks_won }**
stats-arenas-won = Arènes gagnées : **{ $arenas_won }**
