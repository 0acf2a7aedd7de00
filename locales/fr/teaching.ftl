assignment-heading = Exercice
assignment-goal = Bats-moi : **{ $title }** ({ $level }).
assignment-course = Réussis les { $lessons } leçons du cours **{ $title }**.
assignment-course-title = Cours : { $title }
assignment-due = À rendre : { $when }
assignment-done = Tu as réussi l'exercice.
assignment-winning-side = Tu as le camp qui peut gagner.
assignment-first = Tu joues en premier.
assignment-second = Tu joues en deuxième.
assignment-private = Essaie autant de fois que tu veux : personne d'autre ne voit ton plateau, et les admins voient tes résultats.
button-try-assignment = Essayer
refusal-assignment-gone = Cet exercice a expiré.
refusal-due-out-of-range = L'échéance doit être à venir, et dans moins d'un an.
unclear-name-too-long = Un nom compte au plus { $limit } caractères.
unclear-course-with-terms = Choisis soit un jeu, soit un cours. Un cours n'a ni niveau ni camp.
button-progress = Progression
progress-nobody = Personne n'a encore essayé.
progress-open = Pas encore réussi
progress-aided = Réussi avec aide
progress-unaided = Réussi sans aide
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 essai
       *[other] { $count } essais
    }
progress-lessons = leçons : { $passed } sur { $lessons }
progress-late = en retard
progress-untried = Tu n'as pas encore essayé.
progress-own-open = Pas encore réussi ({ $details }).
progress-own-done = { $unaided ->
        [yes] Réussi sans aide ({ $details }).
       *[no] Réussi avec aide ({ $details }).
    }
tasks-heading = Tes exercices
task-due = à rendre { $when }
task-overdue = en retard
button-task = Ex. { $number }

report-heading = { $server ->
        [yes] **Bilan de ce serveur**
       *[no] **Bilan de ce salon**
    } · { $days ->
        [one] le dernier jour
       *[other] les { $days } derniers jours
    }
report-empty = Personne n'a joué de partie, de leçon ni d'énigme sur cette période.
report-task = **{ $title }** · réussi par { $done } sur { $pupils }
report-done = Réussi ({ $unaided } sans aide) : { $names }
report-stuck = En difficulté ({ $count }) : { $names }
report-stuck-at = L'erreur la plus fréquente vient ici : { $table }
report-stuck-in-lesson = L'arrêt le plus fréquent est à la leçon { $number }.
report-earlier-tasks = Exercices plus anciens, dans le classeur : { $count }.
report-players = **Qui a joué** (membres : { $count }, parties : { $games }) : { $names }
report-beat-perfect = **Qui a battu le niveau parfait sans aide**
report-winners = { $title } ({ $count }) : { $names }
report-stumbles = **Où la victoire a le plus souvent échappé**
report-stumble = { $title } : { $times } fois, pour { $members } { $members ->
        [one] membre
       *[other] membres
    }.
refusal-report-too-large = Un bilan couvre au plus { $limit } parties. Choisis moins de jours, un seul salon ou un seul jeu.
sheet-pupils = Élèves
sheet-tasks = Exercices
sheet-name = Nom
sheet-id = Identifiant Discord
sheet-tasks-done = Exercices réussis
sheet-tries = Essais
sheet-games = Parties
sheet-wins = Victoires
sheet-unaided-wins = Victoires sans aide
sheet-winning-positions = Positions gagnantes
sheet-wins-thrown-away = Victoires manquées
sheet-lessons = Leçons réussies
sheet-puzzles = Énigmes résolues
sheet-last-played = Dernière partie (UTC)
sheet-done = Réussi (UTC)
sheet-unaided = Sans aide
sheet-late = En retard

reset-ratings-of-member = Cela efface définitivement la cote de { $member } sur ce serveur.
reset-ratings-of-server = Cela efface définitivement toutes les cotes de ce serveur.
refusal-may-not-reset-ratings = Pour effacer des cotes, il faut la permission « Gérer le serveur ».
button-confirm-reset = Oui, effacer
reset-ratings-done = C'est fait. Le prochain match classé partira de 1500.
