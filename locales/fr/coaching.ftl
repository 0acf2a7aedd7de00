hint = **Indice { $step } sur { $steps }** : { $body }
hint-for-member = **Indice { $step } sur { $steps }** pour { $name } : { $body }
hint-any-move = Tu peux gagner, et avec n'importe quel coup.
hint-some-moves = Tu peux gagner, avec { $winning } de tes { $legal } coups possibles.
hint-move = Joue { $play }.
hint-move-to-tap = Prends **{ $taken }**.
solution-heading = La solution
hint-best-try = { $wrong ->
        [0] Si l'adversaire joue au mieux, cette position est perdue. Ta meilleure chance est { $play }.
        [one] Si l'adversaire joue au mieux, cette position est perdue. Ta meilleure chance est { $play } : 1 réponse sur { $replies } t'offrirait la victoire.
       *[other] Si l'adversaire joue au mieux, cette position est perdue. Ta meilleure chance est { $play } : { $wrong } réponses sur { $replies } t'offriraient la victoire.
    }
hint-what-beats = Après { $play }, le danger est que l'adversaire prenne { $reply }.
hint-last-move-loses = Même { $play } est le dernier coup, celui qui perd.

outlook = { $role ->
        [bot] Si chaque camp joue au mieux, **je gagne**.
        [you] Si chaque camp joue au mieux, **tu gagnes**.
       *[member] Si chaque camp joue au mieux, **{ $name } gagne**.
    }
outlook-is-a-hint = Cela compte comme un indice.
analysis-is-a-hint = Cela compte comme un indice dans ta partie en cours.
analysis-is-a-hint-elsewhere = Cela compte comme un indice dans ta partie en cours dans un autre salon.

refuted = Si tu prends { $tried }, je prends { $reply }.
refuted-last-move = Si tu prends { $tried }, tu joues le dernier coup, et tu perds.
refuted-try-again = Le plateau n'a pas bougé. Essaie un autre coup.
refuted-try-or-hint = Le plateau n'a pas bougé. Essaie un autre coup, ou demande de l'aide avec { $hint }.
prompt-answer = Ta réponse, { $name } ?
prompt-answer-choices = Ta réponse, { $name } : { $answers } ?
answer-right = Exact : **{ $answer }**. Trouve maintenant le coup.
answer-show-me = Alors montre-moi !
answer-you-can = Mais si : prends { $taken }, et tu verras.
answer-wrong = **{ $answer }** ? Non.
answer-try-again = Le plateau n'a pas bougé. Essaie une autre réponse.
answer-not-possible = Ce ne peut pas être ça sur ce plateau. Est-ce { $answers } ?

solve-over = { $misere ->
        [yes] Cette partie est finie : qui a joué en dernier a perdu.
       *[no] Cette partie est finie : qui a joué en dernier a gagné.
    }
solve-verdict = { $wins ->
        [yes] Si chaque camp joue au mieux, celui qui doit jouer **gagne**.
       *[no] Si chaque camp joue au mieux, celui qui doit jouer **perd**.
    }
solve-verdict-in = Si chaque camp joue au mieux, celui qui doit jouer { $wins ->
        [yes] **gagne**
       *[no] **perd**
    } en { $moves } { $moves ->
        [one] coup
       *[other] coups
    } au total.
solve-move = { $wins ->
        [yes] ✓ Prendre { $taken } **gagne**
       *[no] ✗ Prendre { $taken } perd
    }
solve-move-in = { $wins ->
        [yes] ✓ Prendre { $taken } **gagne** en { $moves }
       *[no] ✗ Prendre { $taken } perd en { $moves }
    }
solve-reply = (réponse : { $taken })
solve-winning-moves = { $winning ->
        [0] Les { $legal } coups perdent tous.
        [one] Un seul coup gagnant sur { $legal } : prendre { $named }.
       *[other] { $winning } coups gagnants sur { $legal } : prendre { $named }.
    }
solve-why = **Pourquoi ?** { $idea }
solve-so = Prends donc { $taken }.

count-player = { $fresh ->
        [yes] { $first ->
            [yes] le premier joueur
           *[no] le second joueur
        }
       *[no] { $first ->
            [yes] le camp qui doit jouer
           *[no] l'autre camp
        }
    }
count-total = { $single ->
        [yes] **{ $title }** : il y a **{ $ways } partie possible**.
       *[no] **{ $title }** : il y a **{ $ways } parties possibles**.
    }
count-wins = Sur ce total, { $mover } en gagne { $first } et { $other } { $second }.
count-heading-moves = Coups
count-heading-ways = Parties
count-with-strategy = Si { $favourite } suit une stratégie gagnante, il en reste **{ $left }** sur { $ways }, sans aucune défaite.
count-chance = Compter ne donne pas les chances : si les deux jouent au hasard, { $mover } gagne dans **{ $chance }** des cas.
button-list-all = Tout lister
button-list-best = Lister les meilleures
button-keys = Positions clés

review-heading = **Analyse** · { $title }
review-kept = { $role ->
        [bot] J'ai
       *[member] { $name } a
    } conservé { $kept } { $kept ->
        [one] position gagnante
       *[other] positions gagnantes
    } sur { $chances }.
review-faultless = Personne n'a laissé filer la victoire.
review-turning-point = Le tournant
review-slip = Une victoire gâchée
review-move = Coup { $number }
review-end = La fin
review-place = coup { $number } sur { $moves }
review-keeps-win = Ce coup garde la victoire.
review-was-lost = Contre le meilleur jeu, aucun coup ne gagne ici.
review-legend = Qui devait gagner : { $first }, { $second }
review-legend-bot = moi
menu-earlier-games = Parties précédentes
review-entry-won = Gagnée
review-entry-lost = Perdue
review-entry-void = Inachevée
review-entry-moves = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
review-earlier = { $cut ->
        [yes] **Occasions manquées plus tôt.** Voici les dernières.
       *[no] **Occasions manquées plus tôt.**
    }
review-mistake = { $role ->
        [bot] Au coup { $number }, j'ai pris { $taken }, alors que prendre { $instead } gagnait.
       *[member] Au coup { $number }, { $name } a pris { $taken }, alors que prendre { $instead } gagnait.
    }
review-trap = Prendre { $taken } semble juste, mais perd si l'autre prend { $reply }.
refuted-you-lose = De là, tu ne peux plus gagner.
solution-here = Le coup gagnant était de prendre **{ $taken }**.
solution-at-start = Au départ, la clé était de prendre **{ $taken }**.
start-on-losing-side = Contre le meilleur jeu, ce camp perd forcément.
start-swap-by-typing = Pour l'autre, utilise { $play }.
start-ends-at-once = En misère, un seul coup décide de ce jeu.
review-win-left-unplayed = { $name } a perdu, mais était encore en position gagnante à l'arrêt du jeu.
review-retry = { $role ->
        [bot] Pour essayer à ma place, utilise { $retry }.
       *[member] Pour repartir de là, utilise { $retry }.
    }
review-play-from = Pour essayer à partir de là, utilise { $play }.
review-play-first-moves = Pour essayer à partir de là, joue les { $moves } premiers coups de la notation.
