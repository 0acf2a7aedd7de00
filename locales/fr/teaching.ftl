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
assignment-changed = Cet exercice a changé. Les essais déjà faits comptent toujours.
assignment-withdrawn = **{ $title }** a été retiré, et ne compte plus.
assignment-preview = C'est un aperçu : tes propres essais ne figurent dans aucune liste.
button-withdrawn = Retiré
button-withdraw = Retirer
button-confirm-withdraw = Oui, le retirer
confirm-withdraw = Retirer **{ $title }** ? Il disparaît pour de bon de toutes les listes et de tous les totaux. Élèves dont le résultat s'efface : { $count }.
confirm-withdraw-or-change = Pour ne changer que l'échéance ou le niveau, redonne-le sous le même nom.
refusal-task-withdrawn = Cet exercice a été retiré, et ne compte plus.
refusal-task-names-no-game = Un nouvel exercice demande un jeu ou un cours. Pour en modifier un qui est ouvert, donne son nom tel qu'il figure dans { $tasks }.
refusal-task-cannot-be-won = Personne ne pourrait gagner : { $first ->
        [yes] qui joue en premier
       *[no] qui joue en deuxième
    } peut forcer la victoire, et à ce niveau je le fais toujours. Donne ce camp à la classe.
refusal-task-has-been-tried = Un exercice de ce nom a déjà été essayé, donc seuls son échéance et son niveau peuvent changer. Choisis un autre nom, ou retire-le dans { $tasks }.
refusal-too-many-tasks = Une classe a au plus { $limit } exercices par an. Retires-en un dans { $tasks }.
refusal-try-is-over = Cet essai de **{ $title }** est terminé. Tu peux en commencer un autre.
refusal-lesson-is-over = Cette leçon est terminée. Le cours reprend là où tu en étais.
refusal-manager-is-no-pupil = Tu gères cette classe, donc tu n'y es jamais compté.
button-try-assignment = Essayer
refusal-assignment-gone = Cet exercice a expiré.
refusal-due-out-of-range = L'échéance doit être à venir, et moins d'un an après la création de l'exercice.
unclear-name-too-long = Un nom compte au plus { $limit } caractères.
unclear-course-with-terms = Choisis soit un jeu, soit un cours. Un cours n'a ni niveau ni camp.
button-progress = Progression
progress-done-by = réussi par { $done } sur { $pupils }
progress-no-pupils = La classe n'a pas encore d'élèves.
progress-stuck = En difficulté
progress-aided = Réussi avec aide
progress-unaided = Réussi sans indice, annulation ni reprise
progress-at-try = essai { $number }
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 essai
       *[other] { $count } essais
    }
progress-lessons = leçons : { $passed } sur { $lessons }
progress-untried = Tu n'as pas encore essayé.
progress-own-open = Pas encore réussi
mark-done = réussi
mark-with-help = avec aide
mark-late = en retard
mark-tried = essayé
mark-not-started = pas commencé
tasks-heading = Tes exercices
task-due = à rendre { $when }
task-overdue = en retard
button-task = Ex. { $number }
tasks-of-class = Les exercices de la classe
tasks-none = Cette classe n'a pas d'exercice. Donnes-en un avec { $assign }.
menu-tasks = Ouvrir un exercice
button-newer = Plus récents
button-older = Plus anciens
class-heading = La classe · { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-added = **{ $name }** fait maintenant partie de la classe.
class-removed = **{ $name }** ne compte plus. Ses résultats reviennent si tu l'ajoutes de nouveau.
class-others = Non comptés : { $names }
class-how = Est élève qui a joué, voté ou essayé ici depuis un an, sans gérer le salon. Change cela avec `ajouter` et `retirer`.

report-heading = { $server ->
        [yes] **Ce serveur**
       *[no] **Cette classe**
    }
report-days = { $days ->
        [one] le dernier jour
       *[other] les { $days } derniers jours
    }
report-tasks = { $count ->
        [one] 1 exercice
       *[other] { $count } exercices
    }
report-games-kept-for = Les parties ne remontent qu'à { $days ->
        [one] un jour
       *[other] { $days } jours
    }.
report-tasks-kept-for = Les exercices ne remontent qu'à un an.
report-empty = Personne n'a joué de partie, de leçon ni d'énigme sur cette période.
report-stuck = En difficulté ({ $count }) : { $names }
report-stuck-in-lesson = L'arrêt le plus fréquent est à la leçon { $number }.
report-earlier-tasks = Exercices plus anciens : { $count }. `jours:365` les ajoute.
report-more-in-files = Le classeur en a { $count } de plus.
report-file-of-server = classes
report-class = { $name } · élèves : { $pupils }, parties : { $games }
report-not-started = Pas commencé ({ $count }) : { $names }
report-commonest = Erreur la plus fréquente : { $wrong_move }
report-wrong-move = prendre { $taken } ({ $times } fois). { $table }
report-players = **{ $count } sur { $pupils } ont joué** (parties : { $games }) : { $names }
report-stumbles = **Les erreurs les plus fréquentes**
refusal-report-too-large = Un bilan couvre au plus { $games } parties et { $marks } résultats. Choisis moins de jours, une seule classe ou un seul jeu.
sheet-name = Nom
sheet-id = Identifiant Discord
sheet-markbook = Carnet de notes
sheet-figures = Parties
sheet-class = Classe
sheet-zone = Fuseau horaire
sheet-due = Échéance ({ $zone })
sheet-total-done = Réussis en tout
sheet-total-with-help = Dont avec aide
sheet-total-late = Dont en retard
sheet-key = « Avec aide » : un indice, une annulation ou une reprise dans la partie gagnée. L'aide venue d'ailleurs ne se voit pas.
sheet-tasks-done = Exercices réussis
sheet-tries = Essais commencés
sheet-games = Parties
sheet-wins = Victoires
sheet-unaided-wins = Victoires sans indice, annulation ni reprise
sheet-winning-positions = Positions gagnantes
sheet-wins-thrown-away = Victoires manquées
sheet-lessons = Leçons réussies
sheet-puzzles = Énigmes résolues
sheet-last-played = Dernière partie

reset-ratings-of-member = Cela efface définitivement la cote de { $member } sur ce serveur.
reset-ratings-of-server = Cela efface définitivement toutes les cotes de ce serveur.
refusal-may-not-reset-ratings = Pour effacer des cotes, il faut la permission « Gérer le serveur ».
button-confirm-reset = Oui, effacer
reset-ratings-done = C'est fait. Le prochain match classé partira de 1500.
