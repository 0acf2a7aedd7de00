word-rows = rangées, rangée, rangs, lignes, tas, une rangée de
word-matches = bâtonnets, bâtonnet, bâtons, allumettes, allumette
word-nim = nim
word-amounts-squares = carrés
word-amounts-odd = nombres impairs, impairs, impair
word-amounts-even = nombres pairs, pairs, pair
word-amounts-powers = puissances de deux, puissances de 2
word-amounts-primes = nombres premiers
word-amounts-listed = prises imposées

preset-13 = 13 bâtonnets
preset-13-names = treize, jeu des bâtonnets, bâtonnets, jeu des allumettes, allumettes
preset-nim = Nim classique
preset-nim-names = Nim 3-4-5, jeu de Nim
preset-marienbad = Marienbad
preset-pearls = Perles

rows-needed = Donne la taille de chaque rangée, comme dans `rangées 3 4 5`.
rows-one-number-needed = `bâtonnets` attend un seul nombre, comme dans `bâtonnets 21` ; pour plusieurs rangées, écris `rangées 3 4 5`.
rows-amounts-needed = Indique les prises après `prendre`, comme dans `prendre 1-3`, `prendre 1,3,4` ou `prendre carrés`.
rows-too-many = Un jeu a 10 rangées au plus.
rows-size-limit = Une rangée contient de 1 à 1 000 bâtonnets.
rows-amount-limit = Les prises vont de 1 à 1 000.

rows-numbered = { $count ->
        [1] Il n'y a qu'une rangée.
       *[other] Les rangées sont numérotées de 1 à { $count }.
    }
rows-amount-not-allowed = Cette prise n'est pas permise.
rows-too-few = { $left ->
        [0] La rangée est vide.
        [one] La rangée n'a qu'un bâtonnet.
       *[other] La rangée n'a que { $left } bâtonnets.
    }
rows-too-few-in = { $left ->
        [0] La rangée { $row } est vide.
        [one] La rangée { $row } n'a qu'un bâtonnet.
       *[other] La rangée { $row } n'a que { $left } bâtonnets.
    }

rows-matches = { $count } { $count ->
        [one] bâtonnet
       *[other] bâtonnets
    }
rows-figure = Il en reste { $count }
rows-title = Rangées { $sizes }
rows-title-one = Une rangée de { $size }
rows-title-amounts = { $table }, prises { $amounts }
rows-random-title = Rangées aléatoires
rows-random-rule = Trois ou quatre rangées de 1 à 9 bâtonnets, tirées au sort. Tour à tour, on en retire autant qu'on veut dans une seule rangée. Qui prend le dernier gagne, ou perd en misère.
matches-random-title = Bâtonnets aléatoires
matches-random-rule = Une rangée de 10 à 40 bâtonnets, tirée au sort. Tour à tour, on en retire 1, 2 ou 3. Qui prend le dernier gagne, ou perd en misère.
rows-rule-any = { $several ->
        [yes] Tour à tour, on retire autant de bâtonnets qu'on veut dans une seule rangée.
       *[no] Tour à tour, on retire autant de bâtonnets qu'on veut.
    }
rows-brief = prends { $amounts }
rows-brief-any = { $several ->
        [yes] à volonté dans une rangée
       *[no] prends à volonté
    }
rows-rule-one = { $several ->
        [yes] Tour à tour, on retire 1 bâtonnet dans une rangée.
       *[no] Tour à tour, on retire 1 bâtonnet.
    }
rows-rule-amounts = { $several ->
        [yes] Tour à tour, on retire { $amounts } bâtonnets dans une seule rangée.
       *[no] Tour à tour, on retire { $amounts } bâtonnets.
    }
rows-goal = { $misere ->
        [yes] Qui prend le dernier bâtonnet **perd**.
       *[no] Qui prend le dernier bâtonnet gagne.
    }
rows-label = Rangée { $row }
rows-left = { $count ->
        [one] Il reste **{ $count } bâtonnet**.
       *[other] Il reste **{ $count } bâtonnets**.
    }
rows-in-one-line = Rangées **{ $sizes }**.
rows-all-empty = Toutes les rangées sont vides.
rows-about-parts = Chacune donne les rangées non vides, dans n'importe quel ordre.
rows-taken-from = { $amount } dans la rangée { $row }
rows-choices = { $amounts } dans une seule rangée
rows-choices-any = ce que tu veux dans une seule rangée
rows-label-take = Rangée { $row } : prendre { $amount }
rows-end-empty = { $misere ->
        [yes] C'était le dernier bâtonnet, qui fait perdre en misère.
       *[no] C'était le dernier bâtonnet.
    }
rows-end-stuck = { $misere ->
        [yes] Il reste trop peu de bâtonnets pour jouer, et le dernier coup fait perdre en misère.
       *[no] Il reste trop peu de bâtonnets pour jouer.
    }

keys-nudge = Pars de la fin : que voudrais-tu laisser tout à la fin, et au tour d'avant ?
keys-numbers-win = Qui laisse un nombre clé gagne : { $keys }.
keys-round = Ils vont de { $round } en { $round }, car on peut toujours répondre à une prise pour que les deux fassent { $round }.
keys-row-is-on-one = Il en reste { $left }, et c'est déjà un nombre clé.
keys-row-can-reach-one = Il en reste { $left }, donc un nombre clé est à portée.
keys-leaves = Ce coup laisse { $left }, un nombre clé.
keys-leaves-with-round = Ce coup laisse { $left }, un nombre clé : qui le laisse peut compléter chaque prise pour faire { $round }.

columns-nudge = Cherche une position équilibrée, où tu as une réponse à chaque coup.
columns-rounds-cancel = Les groupes de { $round } s'annulent, donc les rangées valent { $values }.
columns-play-like = Avec ces prises, les rangées se jouent comme des rangées de Nim ordinaire de { $values }.
columns-split = Découpe chaque rangée en paquets de 1, 2, 4, etc.
columns-rule = Qui laisse **toutes les colonnes paires** gagne.
columns-rule-misere = { $sizes ->
        [yes] Qui laisse **toutes les colonnes paires** gagne, tant qu'une rangée garde 2 bâtonnets ou plus. Sinon, laisse plutôt un nombre impair de bâtonnets isolés.
       *[no] Qui laisse **toutes les colonnes paires** gagne, tant qu'une rangée vaut encore 2 ou plus. Sinon, laisse plutôt un nombre impair de rangées qui valent 1.
    }
columns-how-many = Paquets
columns-tally = Il y a { $tally }.
columns-ones = { $count } { $count ->
        [one] paquet
       *[other] paquets
    } de 1
columns-twos = { $count } { $count ->
        [one] paquet
       *[other] paquets
    } de 2
columns-fours = { $count } { $count ->
        [one] paquet
       *[other] paquets
    } de 4
columns-eights = { $count } { $count ->
        [one] paquet
       *[other] paquets
    } de 8
columns-heavier = { $count } { $count ->
        [one] paquet
       *[other] paquets
    } de { $weight }
columns-name = de { $weight }
columns-answer = paquets de { $weight }
columns-odd = Les paquets { $columns } sont en nombre impair.
columns-rebuild = Prends une rangée présente dans la plus forte colonne impaire, et refais-la en changeant chaque colonne impaire.
pairs-rule = { $is_there ->
        [yes] Qui laisse **les rangées par paires égales** gagne, en copiant chaque coup dans la rangée jumelle. C'est déjà le cas.
       *[no] Qui laisse **les rangées par paires égales** gagne, en copiant chaque coup dans la rangée jumelle. Un seul coup y mène.
    }
pairs-left = Ce coup laisse les rangées par paires égales, donc chaque coup peut être copié.
columns-all-even = Toutes sont déjà paires, donc n'importe quel coup en rend une impaire.
columns-left-even = Ce coup laisse toutes les colonnes paires : { $tally }.
columns-nim-sum = Pour aller plus loin : la somme des colonnes impaires s'appelle la somme de Nim, et ce coup la ramène à 0.

singles-nudge = Cherche à qui reviendra le dernier coup.
singles-rule = { $sizes ->
        [yes] C'est la finale misère : qui laisse un **nombre impair de bâtonnets isolés**, et rien de plus grand, gagne.
       *[no] C'est la finale misère : qui laisse un **nombre impair de rangées qui valent 1**, et rien de plus grand, gagne.
    }
singles-now = { $sizes ->
        [yes] Bâtonnets isolés : { $ones }.
       *[no] Rangées qui valent 1 : { $ones }.
    }
singles-now-with-large = { $sizes ->
        [yes] Bâtonnets isolés : { $ones }. Seule la rangée { $row } est plus grande.
       *[no] Rangées qui valent 1 : { $ones }. Seule la rangée { $row } vaut plus.
    }
singles-left = { $sizes ->
        [yes] Il reste un nombre impair de bâtonnets isolés ({ $ones }), donc qui joue maintenant jouera aussi en dernier.
       *[no] Il reste un nombre impair de rangées qui comptent pour 1 ({ $ones }), donc qui joue maintenant jouera aussi en dernier.
    }
