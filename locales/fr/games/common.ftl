# "Je" goes with each verb, and is no lead-in, so that "je joue 3" is a move while "joue 13" starts a game.
word-move-take = prends/je prends, prend, prendre, prends-en, je prend, j'en prends, j'en prend, je les prends, moi je prends, je vais prendre, je vais en prendre, enlève, enlever, j'enlève, j'en enlève, retire, retirer, je retire, j'en retire, j'ôte, je joue, je tire, je pioche, mon coup est, mon coup c'est
word-loose-verb = je choisis, je pose, je mets, j'ajoute, je veux, j'en veux, reprends, j'en reprends, j'en tire, jprends, j'ai pris, jouer, ôter, je supprime, vide, je vide, vider, moins, plus, je vire, je chope, je sors
word-no-move = pas, jamais, ou, pourquoi, toujours, hier, la dernière fois, j'aurais, tu as, t'as, t'es, si tu, si je
word-move-leave = laisse, laisser, je laisse, j'en laisse, je te laisse, je t'en laisse, je descends à, je réduis à, je m'arrête sur
word-move-aim = je m'arrête à, je monte à, j'arrive à, ça fait, il en reste, il reste, pour arriver à, pour faire, passe à, je ramène, je passe à, je descends, je descends celle de, tout sauf, toutes sauf, il t'en restera, il en restera, il t'en reste, il te reste, restera, descend à, on descend à, on monte à, je vais à, on passe à, je passe, je réduis
word-left-over = pour toi
word-then = alors, du coup
word-couple = une paire
word-at-most = jusqu'à, au plus
word-holding = de, avec, qui a, à
word-largest = grande, grand, gros, grosse, plus grande, plus grand, plus gros, plus longue, la plus grande, la plus longue, le plus gros
word-smallest = petite, petit, plus petite, plus petit, plus courte, la plus petite, la plus courte, le plus petit
word-that-one = une
word-before-a-time = dans, vers, avant, après, d'ici, entre, il est
move-cannot-leave = Aucun coup ne laisse cela.
word-move-row = rangée, rangée n°, rangée numéro, rang, ligne, tas
word-move-from = dans, de, du, sur, en, à, au
# Not "sur" or "en" alone, as "2 sur 3" and "2 en 1" are chat.
word-move-from-number = dans, dans la, de la, sur la
word-move-matches = bâtonnet, bâtonnets, bâton, bâtons, allumette, allumettes, perle, perles
word-move-both = les deux
word-lead-in = bon, alors, allez, d'accord
word-aside = euh, hum, bah, ben, bof, mdr, ptdr, lol, haha, oui, ouais, hop, allez hop, juste, seulement, seule, seul, peut-être, je pense, je crois, je dirais, disons, pour moi, moi, je, j'en, je vais, encore, merci, à toi, à ton tour, donc, total, ça nous fait, on est à, avec, je tente, j'essaie, va pour, ce sera, miam, tant pis, mais, désolé, voilà, tiens, perso, on, c'est, là, direct, genre
word-particle = cette fois
word-more = de plus, autres, autre
word-other-units = semaine, semaines, mois, an, ans, fois, point, points, partie, parties, euros, personnes
word-the = le, la, les
word-article = un, une, qu'un, qu'une
word-ace = as, l'as, d'as
word-ace-letter = a
word-all = tout, tous, toute, toutes, tous les, toutes les, reste, tout le reste
word-whole = entière, entier, en entier
word-top = du haut, d'en haut, en haut, supérieur
word-middle = du milieu, du centre, au milieu, milieu, centrale, centrales
word-bottom = du bas, d'en bas, en bas, inférieur
word-left = gauche
word-right = droite, droit
word-last = dernière, dernier, dernières, derniers, en partant du bout, en partant de la fin
word-last-but-one = avant-dernière, avant-dernier, l'avant-dernière, l'avant-dernier
word-among-bearings = tout, celle, celui, celles, en partant, à partir, depuis, plus, côté, bout, l'extrême, vers
word-move-most = max, maximum, plus grosse carte, plus haute carte
word-move-half = moitié
word-ordinal-suffix = e, ᵉ, ème, ième, er, re, ère, nde
word-counts = zéro, un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf, vingt
word-ordinals = première/premier/premières/premiers, deuxième/seconde, troisième, quatrième, cinquième, sixième, septième, huitième, neuvième, dixième

word-misere = misère
word-after = après
word-amounts = prendre, prends, prise, prises
word-moves = coup, coups
word-list-joint = ou, et
word-random = aléatoire, aléatoires, au hasard, hasard
word-mixed = mélange, mélange de jeux, mixte
word-answer-filler = laisse, je laisse, j'en laisse, je te laisse, je t'en laisse, laisser, je m'arrête à, je m'arrête sur, à, sur, c'est, je pense, les, paquets de, colonne, de, des, total, paire, isolés
word-answer-plurals = uns, deux, trois, quatre, cinq, six
word-answer-me = moi, c'est moi
word-answer-you = le bot, toi, c'est toi

typed-take = je prends { $amount }
typed-take-in-row = rangée { $row }, je prends { $amount }

told-take = { $role ->
        [bot] Je prends { $taken }.
        [you] Tu prends { $taken }.
       *[member] { $name } prend { $taken }.
    }
label-take = Prendre { $taken }
goal-last-move = { $misere ->
        [yes] Qui joue le dernier coup **perd**.
       *[no] Qui joue le dernier coup gagne.
    }
rules-no-passing = On ne peut pas passer son tour.

title-misere = { $title }, misère
title-after = { $title } après { $moves }
title-after-many = { $title } après { $count } { $count ->
        [one] coup
       *[other] coups
    }
mixed-title = Mélange de jeux
mixed-rule = Une position de n'importe quel jeu, tirée au sort au début de la partie. Le premier plateau donne la règle.

game-empty = Nomme un jeu, comme `31`, `13 bâtonnets` ou `rangées 3 4 5`.
game-too-long = Un jeu s'écrit en 100 000 caractères au plus.
game-unknown = Aucun jeu ne s'appelle `{ $name }`.
game-unknown-near = Aucun jeu ne s'appelle `{ $name }` (tu voulais dire `{ $nearest }` ?).
game-unexpected = `{ $found }` n'a pas sa place ici.
game-title-without-moves = Ce titre ne donne pas les coups. Indique-les, comme dans `31 après 3 4 3`, ou copie-les depuis `record`.
game-unexpected-near = `{ $found }` n'a pas sa place ici (tu voulais dire `{ $nearest }` ?).
game-backward-range = Écris un intervalle du plus petit au plus grand, comme `1-3`.
game-no-first-move = Personne ne pourrait commencer, car même la plus petite prise est trop grande.
game-random-with-details = `aléatoire` va avec un jeu que je connais par son nom, comme dans `13 aléatoire` ou `kayles aléatoire`, et avec `misère`.
game-not-a-move = Un coup s'écrit comme `5`, `1:2`, `both:3`, `4-5` ou `d3`.
game-illegal-move = Le coup { $number } (`{ $attempt }`) n'est pas permis.

move-not-in-this-game = Ce coup n'existe pas dans ce jeu.
move-game-over = La partie est finie.
move-row-needed = Il y a plusieurs rangées, alors écris RANGÉE:NOMBRE.
move-no-such-row = Cette rangée n'existe pas.
move-no-such-amount = Cette prise ou cette carte n'existe pas dans ce jeu.
move-too-few = Il n'en reste que { $left } dans la rangée.

why-last-move = C'est le dernier coup, et il gagne.
why-only-last-move = Il ne reste alors que le dernier coup, qui perd.
nudge-near-the-end = La fin approche : un seul coup peut tout régler.
idea-win-at-once = Un coup termine la partie, et la gagne.
idea-leave-the-last-move = Un coup ne laisse à l'adversaire que le dernier, qui perd.
idea-only-the-last-move = Ici, tout coup est le dernier, et il perd.
search-no-rule = Aucune de mes règles simples ne couvre cette position, alors j'ai essayé toutes les suites.
search-refuted = Chacun de ces coups perd face à la réponse qui suit sa flèche : { $pairs }.
search-left = Chaque réponse a sa parade, comme { $pairs }.
count-too-many-steps = Ce jeu est trop grand pour compter ses parties : il faudrait plus de 600 000 étapes.
count-overflow = Ce jeu est trop grand pour compter ses parties : leur nombre dépasse 128 bits, soit environ 3 × 10³⁸.
