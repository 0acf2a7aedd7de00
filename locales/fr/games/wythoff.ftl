word-wythoff = wythoff, jeu de Wythoff
word-move-each = chaque, chacune, chacune des, chacune des deux, chaque côté, des deux, des deux côtés, les 2, des 2, en haut et en bas, partout

preset-wythoff = Jeu de Wythoff
preset-wythoff-names = Nim de Wythoff

wythoff-rows-needed = Le jeu de Wythoff a deux rangées, comme dans `wythoff 9 14`.
wythoff-where-from = Précise où tu prends, comme dans { $one } ou { $both }.
wythoff-typed-both = je prends { $amount } dans chaque rangée

wythoff-title = Wythoff { $first } { $second }
wythoff-random-title = Wythoff aléatoire
wythoff-random-rule = Deux rangées tirées au sort. On prend autant qu'on veut dans l'une, ou le même nombre dans chacune.
wythoff-rule = Tour à tour, on retire autant de bâtonnets qu'on veut dans une rangée, ou le même nombre dans chacune des deux.
wythoff-brief = une rangée, ou autant des deux
wythoff-taken-from-both = { $amount } dans chaque rangée
wythoff-choices = { $most ->
        [1] ce que tu veux dans une rangée, ou 1 dans chacune
       *[other] ce que tu veux dans une rangée, ou jusqu'à { $most } dans chacune
    }
wythoff-both-rows = Les deux rangées
wythoff-label-both = Chaque rangée : prendre { $amount }

wythoff-nudge = Pars de la fin : quelles petites paires de rangées détesterais-tu recevoir ?
wythoff-pairs-win = Qui laisse une paire clé, dans un sens ou dans l'autre, gagne : { $pairs }.
wythoff-pattern = { $misere ->
        [yes] Après les deux premières, chacune commence par le plus petit nombre pas encore utilisé, et son écart vaut 1 de plus que le précédent.
       *[no] Chacune commence par le plus petit nombre pas encore utilisé, et son écart vaut 1 de plus que le précédent.
    }
wythoff-can-reach-one = Depuis { $pair }, une paire clé est à portée.
wythoff-is-on-one = { $pair } est déjà une paire clé.
wythoff-leaves = Ce coup laisse { $pair }, une paire clé, et aucun coup ne mène d'une paire clé à une autre.
wythoff-golden-ratio = Pour aller plus loin : l'écart ({ $gap }) multiplié par le nombre d'or, 1,618…, et arrondi vers le bas, donne la petite rangée ({ $smaller }).

word-course-wythoff = wythoff, jeu de Wythoff, le jeu de Wythoff
course-wythoff-title = Jeu de Wythoff
course-wythoff-ask-1 = Commençons par la fin d'une partie. Peux-tu gagner tout de suite ?
course-wythoff-tell-1 = Au Nim, laisser des rangées égales est sans danger, mais ici cela perd aussitôt. Laisser une seule rangée aussi.
course-wythoff-ask-2 = Que laisser pour que chacun de mes coups te donne des rangées égales ou une seule rangée ?
course-wythoff-tell-2 = Laisser **1-2** fait gagner. C'est la première paire clé.
course-wythoff-ask-3 = Que peux-tu me laisser pour me poser le même problème ?
course-wythoff-tell-3 = Prendre dans les deux conserve l'écart. Des rangées plus grandes se ramènent donc à 1-2 si leur écart est de 1, ou si l'une a 1 ou 2 bâtonnets.
course-wythoff-ask-4 = Cette fois, 1-2 est hors de portée. Que laisser pour que je ne puisse pas l'atteindre non plus ?
course-wythoff-tell-4 = **3-5** est la paire clé suivante : le plus petit nombre pas encore utilisé, et l'écart suivant.
course-wythoff-ask-5 = 1-2, 3-5 : quelle paire vient ensuite, et comment y arriver ?
course-wythoff-tell-5 = Viennent ensuite **4-7, 6-10, 8-13**. Deux paires n'ont jamais ni nombre ni écart en commun, donc aucun coup ne mène de l'une à l'autre.
course-wythoff-ask-6 = Voici la partie entière, et cette fois je ne t'arrête pas si tu te trompes. Regarde l'écart.
course-wythoff-tell-6 = La petite rangée d'une paire, c'est son écart multiplié par le **nombre d'or**, 1,618…, et arrondi vers le bas : un écart de 5 donne 8-13.
