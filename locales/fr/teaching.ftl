assignment-heading = **Exercice** · bats-moi : **{ $title }** ({ $level })
assignment-winning-side = Tu as le camp qui peut gagner.
assignment-first = Tu joues en premier.
assignment-second = Tu joues en deuxième.
assignment-private = Essaie autant de fois que tu veux : personne d'autre ne voit ton plateau, et les admins voient tes résultats.
button-try-assignment = Essayer
refusal-assignment-gone = Cet exercice a expiré.

report-heading = { $server ->
        [yes] **Bilan de ce serveur**
       *[no] **Bilan de ce salon**
    } · { $days ->
        [one] le dernier jour
       *[other] les { $days } derniers jours
    }
report-empty = Personne n'a terminé de partie, de leçon ni d'énigme sur cette période.
report-players = **Qui a joué** (membres : { $count }, parties : { $games }) : { $names }
report-beat-perfect = **Qui a battu le niveau parfait sans aide**
report-nobody-beat-perfect = Personne n'a encore battu le niveau parfait sans aide.
report-winners = { $title } ({ $count }) : { $names }
report-stumbles = **Où la victoire a le plus souvent échappé**
report-stumble = { $title } : { $times } fois, pour { $members } { $members ->
        [one] membre
       *[other] membres
    }.
refusal-report-too-large = Un bilan couvre au plus { $limit } parties. Choisis moins de jours, un seul salon ou un seul jeu.

reset-ratings-of-member = Cela efface définitivement la cote de { $member } sur ce serveur.
reset-ratings-of-server = Cela efface définitivement toutes les cotes de ce serveur.
refusal-may-not-reset-ratings = Pour effacer des cotes, il faut la permission « Gérer le serveur ».
button-confirm-reset = Oui, effacer
reset-ratings-done = C'est fait. Le prochain match classé partira de 1500.
