word-cards = cartes, carte
word-ask-cards = jeu de cartes, celui des cartes, aux cartes
word-times = fois
word-card-verb = je pose, je mets, j'ajoute
# Not "à" alone, which would make 6 the target of "cartes 1 à 6".
word-target = jusqu'à, jusque, objectif
word-no-repeat = sans répétition, sans répétitions, sans répéter
word-got-it = got it

preset-31 = Trente-et-un
preset-dudeney = 37 de Dudeney
preset-dudeney-names = sans répétition
preset-race = Course à 100
preset-race-names = course

cards-deck-needed = Il faut les valeurs des cartes et un objectif, comme dans `cartes 1-6 x4 jusqu'à 31`.
cards-take-in-deck = `prendre` va avec les bâtonnets, comme dans `bâtonnets 31 prendre 1-6` ; les cartes ont leurs valeurs.
word-condition-joint = et
word-condition-not = aucun, aucune, pas, sans, plus aucun, plus aucune, ne reste plus, n'y a plus, il n'y a plus
word-condition-gone = épuisé, épuisés, épuisée, épuisées
word-condition-each = chaque, chacun, chacune
word-condition-filler = sont, est, n'est, les, il, reste, restent, ne, il y a, y a, il n'y a, n'y a, encore, au moins, de, valeur, des
condition-several = au moins { $count } cartes de valeur { $card }
condition-gone = { $card ->
        [1] aucun as
       *[other] aucun { $card }
    }
condition-of-each = au moins { $count } de chaque carte
condition-example = il reste { $card }
condition-needs-deck = Une condition porte sur les cartes qui restent : il lui faut un paquet qui s'épuise, comme `31`.
condition-no-such-card = La condition cite une carte absente de ce paquet. Ses valeurs sont { $values }.
cards-no-repeat-with-copies = `sans répétition` demande des cartes inépuisables, comme dans `cartes 1-6 jusqu'à 31 sans répétition`.
cards-value-limit = Les valeurs des cartes vont de 1 à 10.
cards-copies-limit = Un paquet a de 1 à 1 000 exemplaires de chaque carte.
cards-target-limit = L'objectif va de 1 à 1 000.
cards-combinations-limit = Un paquet a 10 millions de combinaisons au plus : mets moins de valeurs ou d'exemplaires.

cards-ace-face = A
cards-one = { $value ->
        [1] un as
       *[other] un { $value }
    }
# Always after "les", as "de" would have to become "d'" before "as".
cards-all = { $value ->
        [1] as
       *[other] { $value }
    }

cards-have-no-rows = Ce jeu a des cartes, pas des rangées.
cards-no-such-card = Cette carte n'existe pas.
cards-those-are-gone = Ces cartes sont toutes prises.
cards-gone = Tous les { $cards } sont pris.
cards-just-taken = La dernière carte était { $card }, et on ne peut pas la répéter.
cards-would-pass = Le total dépasserait l'objectif.
cards-past-target = { $card } ferait { $total }, ce qui dépasse { $target }.

cards-title = Cartes { $values } jusqu'à { $target }
cards-title-limited = Cartes { $values } ×{ $copies } jusqu'à { $target }
cards-title-no-repeat = Cartes { $values } jusqu'à { $target }, sans répétition
cards-random-title = Cartes aléatoires
cards-random-rule = Un petit paquet et un objectif, tirés au sort. Tour à tour, on ajoute une carte à un total commun. Qui prend la dernière carte jouable gagne, ou perd en misère.
thirty-one-random-title = Trente-et-un aléatoire
thirty-one-random-rule = Le Trente-et-un, avec les premières cartes tirées au sort. Tour à tour, on ajoute une carte au total, sans dépasser 31.
dudeney-random-title = 37 de Dudeney aléatoire
dudeney-random-rule = Les premières cartes sont tirées au sort. Tour à tour, on ajoute de 1 à 5 au total, jusqu'à 37, mais jamais ce qui vient d'être ajouté.
race-random-title = Course aléatoire
race-random-rule = Une course vers un objectif de 40 à 120, tiré au sort. Tour à tour, on ajoute de 1 à 10 au total.
cards-rule = { $misere ->
        [yes] Tour à tour, on ajoute une carte à un total commun, sans dépasser { $target }. Qui prend la dernière carte jouable **perd**.
       *[no] Tour à tour, on ajoute une carte à un total commun. Pour gagner, atteins { $target }, ou prends la dernière carte jouable sans le dépasser.
    }
cards-brief = { $no_repeat ->
        [yes] ajoute jusqu'à { $target }, sans répéter
       *[no] ajoute jusqu'à { $target }
    }
cards-rule-no-repeat = On ne peut pas répéter la carte qui vient d'être prise.
cards-ace-counts-one = L'as vaut 1.
cards-are-shared = Les cartes sont communes aux deux camps, et une carte prise ne revient pas.
cards-never-run-out = (cartes inépuisables)
cards-heading-card = Carte
cards-heading-left = Reste
cards-total = Total : **{ $total }** sur { $target }.
cards-figure = { $total } sur { $target }
cards-barred = { $card } est interdit à ce tour.
cards-stock = Cartes restantes : { $stock }.
cards-told = { $role ->
        [bot] Je prends { $card }, ce qui fait { $total }.
        [you] Tu prends { $card }, ce qui fait { $total }.
       *[member] { $name } prend { $card }, ce qui fait { $total }.
    }
cards-end-exact = { $misere ->
        [yes] Cette carte donne tout juste { $target }, ce qui fait perdre en misère.
       *[no] Cette carte donne tout juste { $target }.
    }
cards-end-short = { $misere ->
        [yes] Plus aucune carte n'est jouable sans dépasser { $target }, et la dernière fait perdre en misère.
       *[no] Plus aucune carte n'est jouable sans dépasser { $target }.
    }
cards-end-barred = { $misere ->
        [yes] Seul { $card } conviendrait, mais il est interdit, et la dernière carte fait perdre en misère.
       *[no] Seul { $card } conviendrait, mais il est interdit.
    }

totals-nudge = Remonte depuis l'objectif, et surveille les cartes qui s'épuisent.
totals-nudge-add-up = Additionne les cartes qui restent.
totals-win = Qui s'arrête sur un total clé gagne : { $keys }.
totals-is-on-one = On en est à { $total }, et c'est déjà un total clé.
totals-can-reach-one = On en est à { $total }, donc un total clé est à portée.
totals-if-endless = Avec des cartes inépuisables, tu t'arrêterais sur les totaux clés : { $keys }.
totals-hold = Ici, { $total } tient bon, et la carte qui y mène est sur la table (il en reste { $left }).
totals-mislead = Ici, ils sont trompeurs : { $card } mène à { $total }, mais perd.
totals-card-gone = Mais les { $cards } qui mèneraient à { $total } sont tous pris.
totals-on-one-that-fails = On est sur un total clé, mais il ne tient pas avec les cartes qui restent.
totals-on-one-that-holds = On est sur un total clé, et il tient bon.
totals-look-for-shortage = Cherche une carte qui va manquer à l'adversaire.
totals-stops-on-key = Ce coup mène à { $total }, un total clé.
totals-stops-on-key-that-holds = Ce coup mène à { $total }, un total clé qui tient bon avec les cartes qui restent.
totals-stops-off-key = Ce coup mène à { $total }, qui n'est pas un total clé, et gagne quand même.
totals-could-go = La suite pourrait être { $line }, en commençant par la réponse.
race-rule = { $misere ->
        [yes] Tour à tour, on ajoute un nombre à un total commun, sans dépasser { $target }. Qui ajoute le dernier possible **perd**.
       *[no] Tour à tour, on ajoute un nombre à un total commun. Pour gagner, atteins { $target }, ou ajoute le dernier possible.
    }
totals-gone-already = Les { $cards } qui mèneraient à un total clé sont tous pris.
totals-run-out-after = Qui s'en tient aux totaux clés épuise les { $cards } : depuis { $from } il prend { $theirs }, on lui répond { $answers }, et à { $total } il n'en reste aucun.
totals-run-out-later = Qui s'en tient aux totaux clés épuise les { $cards } avant la fin.
totals-cards-run-out = Les { $cards } s'épuisent, si bien que la carte qui fait { $total } est la dernière.
totals-all-fit = Toutes les cartes qui restent tiennent : elles seront toutes prises, et seul leur nombre compte. { $is_odd ->
        [yes] { $count } est **impair** : la dernière revient à qui joue maintenant.
       *[no] { $count } est **pair** : la dernière revient à l'autre joueur.
    }
totals-leaves-all-to-take = { $misere ->
        [yes] Ce coup laisse un nombre impair de cartes ({ $count }), qui tiennent toutes : la dernière revient à l'adversaire.
       *[no] Ce coup laisse un nombre pair de cartes ({ $count }), qui tiennent toutes : la dernière revient au même camp.
    }

no-repeat-nudge = Remonte depuis l'objectif, et pense à la carte que la tienne interdirait.
no-repeat-keys = Qui s'arrête sur un total clé gagne, avec n'importe quelle carte : { $keys }.
no-repeat-look-for-bar = Aucun total clé n'est à portée : cherche une carte qui gagne parce qu'on ne peut pas la répéter.
no-repeat-win-is-barred = Seul { $card } gagnerait ici, et il est interdit.
no-repeat-all-lose = Ici, toutes les cartes permises perdent.
no-repeat-bars = Ce coup mène à { $total } et interdit de prendre { $card }, la seule carte qui gagnerait ensuite.
no-repeat-stops = Ce coup mène à { $total }, où toutes les cartes permises perdent.
