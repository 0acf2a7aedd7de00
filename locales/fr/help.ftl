welcome = Je joue aux jeux de Nim, comme le jeu des bâtonnets : on prend tour à tour des cartes ou des bâtonnets, et tout se joue au dernier coup.
welcome-start = Appuie pour commencer. Le reste : { $help }.
button-friend = Contre un ami
friend-lead = Contre qui veux-tu jouer à **{ $title }** ?
menu-pick-member = Choisis un membre
menu-other-game = Un autre jeu
button-my-games = Mes parties
my-games-none = Tu n'as aucune partie en cours.
my-games-duel = { $title } contre { $opponent }
my-games-casual = { $title } contre moi ({ $level })
my-games-in-lesson = Leçon { $number } : { $title }
my-games-your-move = **à toi**
my-games-your-move-by = **à toi**, fin du temps { $when }
my-games-their-move = en attente de son coup
my-games-daily = L'énigme du jour t'attend.
my-games-lesson = Prochaine leçon : { $title }, numéro { $number }.
games-tap = Appuie sur l'un d'eux pour voir sa règle et son plateau.
welcome-start-in-terminal = Écris { $play } pour commencer, ou { $games } pour choisir. `exit` pour sortir.
welcome-more = { $learn } te montre comment gagner, et { $help } dit tout le reste.
button-more-games = Autres jeux
button-learn = Apprendre
button-puzzle = Énigme
button-daily = Énigme du jour
button-help = Aide

games-heading = **Jeux** ({ $page } sur { $pages }), par exemple { $play }
games-pick = Choisis un jeu
games-tap-or-type = Appuie sur un jeu pour voir sa règle et son plateau, ou utilise { $play }.
button-own-games = Crée le tien
games-entry = { $name } : { $title }
games-entry-described = { $name } : { $title } ({ $description })
games-entry-with-rule = { $name } : **{ $title }**. { $rule }
games-your-own = sur mesure : `bâtonnets 21`, `rangées 9 14 prendre 1,3,4`, `cartes 1-5 x3 jusqu'à 24`, et `misère` après n'importe quel jeu
games-fresh = un nouveau départ à chaque fois : `aléatoire` pour des rangées, `kayles aléatoire`, etc., ou `mélange` pour n'importe quel jeu
games-more = Il y en a d'autres : { $games }.
choose-about = **{ $title }**. { $rule }
choose-level = À quel niveau dois-je jouer ?
choose-by-typing = Pour commencer, utilise { $play }.
button-challenge-anyone = Défier qui veut
rules-example = Exemple de coup : { $play }.
rules-written-out = En notation, ce jeu s'écrit { $description }.

games-being-played = **Parties en cours ici**
games-waiting = **En attente d'une réponse**
games-recent = **Derniers résultats**
games-and-more = … et { $count } de plus
games-several = { $count } parties sont en cours ici. Pour en voir une, utilise { $board }.
games-progress = { $moves ->
        [0] { $heading }, vient de commencer
        [one] { $heading }, { $moves } coup joué
       *[other] { $heading }, { $moves } coups joués
    }
games-result = { $bot ->
        [won] { $title } : j'ai battu { $loser }.
        [lost] { $title } : { $winner } m'a battu.
       *[absent] { $title } : { $winner } a battu { $loser }.
    }
games-opening = { $won ->
        [yes] Ouvrir avec { $taken } a mené à la victoire.
       *[no] Ouvrir avec { $taken } a mené à la défaite.
    }

courses-lead = Chaque cours dure quelques minutes, et remonte le jeu en partant de la fin. Le premier est le plus facile.
courses-next = À suivre : { $title }
courses-all-done = Tu as terminé tous les cours
button-lesson = Commencer la leçon { $number } sur { $lessons }
menu-courses = Choisis un autre cours
courses-new = { $learn } : **{ $title }**, { $lessons } leçons
courses-begun = { $learn } : **{ $title }**, { $passed } { $passed ->
        [one] leçon réussie
       *[other] leçons réussies
    } sur { $lessons }
courses-completed = { $learn } : **{ $title }**, terminé ✓

help-lead = Sur quoi veux-tu de l'aide ?
topic-starting = Commencer
topic-playing = En partie
topic-friends = Entre amis
topic-learning = Apprendre
topic-exploring = Explorer
topic-results = Tes résultats
topic-managing = Pour les admins
help-after-prefix = { $bare ->
        [yes] Chaque commande s'écrit après { $prefix } ou `/nim`. Celles d'une partie en cours s'en passent.
       *[no] Chaque commande s'écrit après { $prefix } ou `/nim`.
    }
help-after-slash-or-mention = Chaque commande s'écrit après `/nim` ou ma mention.
help-after-slash = Chaque commande s'écrit après `/nim`.
help-in-terminal = Pour parler au nom de quelqu'un d'autre, commence par ce nom : `ann: défier @bob`.
help-more = Pour en savoir plus sur l'une d'elles, essaie { $help }.

help-heading = **{ $verb }** : { $summary }.
help-usage = Utilise { $examples }.
help-play = Les niveaux sont facile, moyen, difficile et parfait. Tu commences, sauf si tu dis `deuxième`.
help-challenge = On tire à pile ou face qui commence, sauf si tu dis `premier` ou `deuxième`. Le chrono vaut pour chaque coup : de `30s` à `3j`, ou `off`. `classé` lance un match en deux parties, sans indices ni annulation, sur des rangées aléatoires si tu ne nommes pas de jeu.
help-take = Avec des cartes ou une seule rangée, le nombre suffit quand c'est à toi. Le premier plateau d'une partie montre comment écrire ses coups.
help-keys = Une position clé est une position où gagne le camp qui vient de jouer. Donne-moi un nombre : je teste ton hypothèse, et je montre la plus courte partie qui la réfute.
help-learn = Pour aller droit à une leçon, ajoute son numéro.
help-puzzle = Dans un sprint, tu enchaînes les coups gagnants jusqu'à ta troisième erreur. Nomme un jeu, comme dans `énigme kayles`, pour rester dans sa famille.
help-arena = Les membres s'inscrivent puis, dès `arène lancer`, enchaînent les rencontres jusqu'à la fin du temps ou jusqu'à `arène terminer`. Une victoire vaut 2 points, ou 3 avec le camp qui devrait perdre.

example-member = @membre
example-play = 13 difficile deuxième
example-own-game = rangées 4 7 9 misère
example-challenge = nim premier sans indices chrono 2m
example-position = 13 après 2 3 1
example-keys = 31 à 24
example-condition = 31 à 24 s'il reste un 6
example-arena = 13 pendant 10m chrono 45s

settings-saved = C'est enregistré.
settings-lead = Dans ce salon et ses fils :
settings-entry = { $source ->
        [channel] **{ $name }** : { $value } (réglé pour ce salon)
        [server] **{ $name }** : { $value } (réglé pour le serveur)
       *[default] **{ $name }** : { $value } (par défaut)
    }
settings-daily-stopped = { $why ->
        [no-access] **daily** : { $value } depuis le { $when }, car je ne voyais pas ce salon. Donne-moi la permission « Voir le salon », puis réactive-le.
        [no-permission] **daily** : { $value } depuis le { $when }, car je ne pouvais pas écrire ici. Donne-moi la permission « Envoyer des messages », puis réactive-le.
       *[takes-no-posts] **daily** : { $value } depuis le { $when }, car ce salon n'accepte pas de messages. Active-le dans un salon textuel.
    }
