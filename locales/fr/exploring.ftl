explore-heading = **Positions clés : { $title }**
explore-meaning = S'arrêter quelque part est gagnant si le camp qui vient de jouer gagne ensuite en jouant au mieux.
explore-always = **Toujours** gagnant : { $numbers }
explore-sometimes = **Parfois** gagnant, selon le chemin suivi : { $numbers }
explore-never = **Jamais** gagnant : { $numbers }
explore-test-one = Pour voir où l'un d'eux échoue : { $command }
button-test = Tester { $number }

explore-pairs = On gagne en laissant ces tailles : { $pairs }
explore-no-pairs = À partir d'ici, aucun arrêt n'est gagnant.
explore-picture-legend = Sur l'image, elles sont dorées, avec la rangée 1 en abscisse et la rangée 2 en ordonnée.
explore-grid-legend = Dans la grille, elles sont marquées { $sign }, avec la rangée 1 en abscisse et la rangée 2 en ordonnée.
explore-picture = Une grille avec la rangée 1 de 0 à { $first } en abscisse, la rangée 2 de 0 à { $second } en ordonnée, et les positions clés en doré.

explore-aims = Petites positions à viser : { $positions }
explore-no-aims = Je n'ai trouvé aucune petite position à viser avant la fin de la partie.

explore-values = **Valeurs de Grundy**, par taille à partir de 0. Une rangée se joue comme une rangée de Nim dont la taille est sa valeur.
explore-period = À partir de la taille { $start }, il est prouvé qu'elles se répètent, avec une période de **{ $length }** : { $cycle }
explore-no-period = Les tailles jusqu'à { $limit } ne permettent de prouver aucune période.
explore-amounts-are-cut = Une rangée plus longue permettrait d'autres quantités de ce type ({ $amounts }), donc un motif vu ici peut ne pas durer.

explore-guess = **{ $title }** : s'arrêter sur **{ $number }** fait-il toujours gagner ?
explore-condition = Seules comptent les positions où le paquet remplit cette condition : **{ $cards }**.
explore-left-out = { $count ->
        [0] La condition n'écarte aucune position gagnante.
        [one] La condition en écarte 1 qui gagne aussi.
       *[other] La condition en écarte { $count } qui gagnent aussi.
    }
explore-mend = Corrige l'hypothèse, comme dans { $command }.
button-mend = Condition : { $condition }
explore-holds = { $positions ->
        [1] **Oui.** C'est vrai dans la seule position concernée.
       *[other] **Oui.** C'est vrai dans chacune des { $positions } positions.
    }
explore-partly-holds = **Non.** Ce n'est vrai que dans { $wins } des { $positions } positions.
explore-never-holds = { $positions ->
        [1] **Non.** C'est faux dans la seule position concernée.
       *[other] **Non.** C'est faux dans chacune des { $positions } positions.
    }
explore-refutation = Un contre-exemple parmi les plus courts : { $record }
explore-reply = Là, l'adversaire gagne en prenant { $taken }.
explore-ends-the-game = Cela termine la partie, et le dernier coup fait perdre en misère.
explore-play-it-out = Pour le jouer : { $command }
button-refute = Jouer la réfutation
button-defend = Tenter de résister

explore-list-best = { $single ->
        [yes] **{ $title }** : si le camp qui peut gagner ne joue que des coups gagnants, il y a **{ $ways } partie possible**.
       *[no] **{ $title }** : si le camp qui peut gagner ne joue que des coups gagnants, il y a **{ $ways } parties possibles**.
    }
explore-list-attached = Elles sont toutes dans le fichier joint.
explore-list-cut = La liste s'arrête aux { $written } premières. En ligne de commande, `nimbot list` les écrit toutes.

explore-too-large = Ce jeu est trop grand à explorer : il faudrait plus de { $positions } positions ou de { $steps } étapes.
explore-too-many-games = Ce jeu a plus de { $games } parties possibles : c'est trop pour les lister.
explore-no-number = `à` demande un jeu à un seul nombre, comme le total des cartes ou une rangée unique.
explore-unreachable = À partir d'ici, aucun coup ne peut s'arrêter sur { $number }.
explore-condition-unmet = Aucune partie ne s'arrête sur { $number } en laissant ces cartes.
