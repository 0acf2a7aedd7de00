word-fibonacci = fibonacci, Nim de Fibonacci

preset-fibonacci = Nim de Fibonacci

fibonacci-size-needed = Le Nim de Fibonacci a une seule rangée de 2 à 1 000 bâtonnets, comme dans `fibonacci 20`.
fibonacci-not-all = On ne peut pas tout prendre au premier coup.
fibonacci-too-many = La limite est de { $most }, le double de la dernière prise.

fibonacci-title = Nim de Fibonacci { $size }
fibonacci-random-title = Nim de Fibonacci aléatoire
fibonacci-random-rule = Une rangée tirée au sort, avec deux coups déjà joués. On prend au plus le double de la dernière prise.
fibonacci-rule = Tour à tour, on retire des bâtonnets : d'abord autant qu'on veut mais pas tous, puis au plus le double de la dernière prise.
fibonacci-brief = jusqu'au double de la dernière prise
fibonacci-limit = La prochaine prise est de **{ $most }** au plus.

fibonacci-nudge = Une grosse prise permet une grosse réponse. Pars de la fin : quelles petites rangées détesterais-tu recevoir ?
fibonacci-split = { $misere ->
        [yes] Mets le dernier bâtonnet de côté, et découpe le reste en nombres de Fibonacci (1, 2, 3, 5, 8, 13…), toujours le plus grand possible : **{ $sum }**.
       *[no] Découpe la rangée en nombres de Fibonacci (1, 2, 3, 5, 8, 13…), toujours le plus grand possible : **{ $sum }**.
    }
fibonacci-smallest-wins = Le camp qui doit jouer gagne s'il peut prendre la plus petite part, et seulement dans ce cas.
fibonacci-within-reach = Avec une limite de { $most }, il le peut.
fibonacci-out-of-reach = Avec une limite de { $most }, la part de { $part } est hors de portée.
fibonacci-leaves = { $misere ->
        [yes] Outre le dernier bâtonnet, ce coup laisse { $sum }, et la limite de { $most } met hors de portée la plus petite part de Fibonacci, { $part }.
       *[no] Ce coup laisse { $sum }, et la limite de { $most } met hors de portée la plus petite part de Fibonacci, { $part }.
    }

word-course-fibonacci = fibonacci, Nim de Fibonacci
course-fibonacci-title = Nim de Fibonacci
course-fibonacci-ask-1 = Commençons par la fin d'une partie : je viens d'en prendre 2. Peux-tu gagner tout de suite ?
course-fibonacci-tell-1 = Qui prend un tiers de la rangée ou plus laisse l'adversaire prendre le reste.
course-fibonacci-ask-2 = Au premier coup, on ne peut pas tout prendre. Combien en prendre pour que je ne puisse pas finir ?
course-fibonacci-tell-2 = En laisser **3** fait gagner, tant que je ne peux pas prendre les 3.
course-fibonacci-ask-3 = Sept bâtonnets. Quelle rangée plus grande détesterais-je recevoir ?
course-fibonacci-tell-3 = En laisser **5** fait gagner aussi. Les rangées à laisser sont 3, 5, 8, 13 : les nombres de Fibonacci, dont chacun est la somme des deux précédents.
course-fibonacci-ask-4 = Prendre 4 en laisserait 8, mais je pourrais alors prendre les 8. Comment gagner la course à ces 4-là, à plus petits pas ?
course-fibonacci-tell-4 = 12, c'est 8 + 3 + 1. Découpe la rangée en nombres de Fibonacci, toujours le plus grand possible, et **prends la plus petite part**.
course-fibonacci-ask-5 = Voici la partie entière, et cette fois je ne t'arrête pas si tu te trompes. Comment se découpe 20 ?
course-fibonacci-not-whole = 7 n'est pas un nombre de Fibonacci : il faut le découper aussi.
course-fibonacci-not-largest = On commence par le plus grand qui tient, et 13 tient.
course-fibonacci-tell-5 = 20, c'est 13 + 5 + 2. Chaque part vaut plus du double de la suivante : si tu prends la plus petite, je ne peux donc jamais en prendre une entière.
