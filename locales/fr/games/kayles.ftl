word-kayles = kayles, jeu de quilles
word-ask-kayles = quilles, bowling
word-move-pin = quille, quilles
word-move-knock = renverse, renverser, je renverse, abats, abattre, j'abats, fais tomber, je fais tomber, je dégomme, dégomme
word-kayles-and = et, et la
word-kayles-down = par terre
word-kayles-and-the-next = et la suivante, et celle d'après, et celle à sa droite
word-kayles-and-the-one-before = et la précédente, et celle d'avant, et celle à sa gauche

preset-kayles = Kayles

kayles-size-needed = Kayles se joue sur une ligne de 1 à 40 quilles, trous compris, comme dans `kayles 12` ou `kayles 3 4`.
kayles-already-down = La quille { $pin } est déjà tombée.
kayles-no-such-pin = Les quilles sont numérotées de 1 à { $pins }.
kayles-not-neighbours = Ces quilles ne sont pas voisines.
kayles-too-many = Cela fait plus de deux quilles.
kayles-name-the-pins = Désigne les quilles par leur numéro, comme dans { $example }.
kayles-typed-one = quille { $pin }
kayles-typed-two = quilles { $pin } et { $next }

kayles-title = Kayles { $pins }
kayles-random-title = Kayles aléatoire
kayles-random-rule = Une ligne de quilles tirée au sort, dont quelques-unes sont tombées. On renverse une quille, ou deux voisines.
kayles-rule = Tour à tour, on renverse une quille, ou deux quilles voisines.
kayles-brief = une quille, ou deux voisines
kayles-goal = { $misere ->
        [yes] Qui renverse la dernière **perd**.
       *[no] Qui renverse la dernière gagne.
    }
kayles-small-print = Les quilles gardent leur numéro, et les trous ne se referment pas. Le dernier coup est marqué.
kayles-standing = { $count ->
        [0] Plus aucune quille debout.
        [one] **{ $count } quille** debout : { $runs }.
       *[other] **{ $count } quilles** debout : { $runs }.
    }
kayles-figure = { $count ->
        [one] { $count } quille
       *[other] { $count } quilles
    }
kayles-about-parts = Chacune donne la longueur des groupes de quilles debout, dans n'importe quel ordre.
kayles-told = { $role ->
        [bot] Je renverse { $taken }.
        [you] Tu renverses { $taken }.
       *[member] { $name } renverse { $taken }.
    }
kayles-taken-one = la quille { $pin }
kayles-taken-two = les quilles { $pin } et { $next }
kayles-choices = { $pairs ->
        [yes] une quille debout, ou deux voisines
       *[no] une quille debout
    }
kayles-end = { $misere ->
        [yes] C'était la dernière quille, qui fait perdre en misère.
       *[no] C'était la dernière quille.
    }

kayles-nudge-copy = Cherche un moyen de pouvoir copier chaque coup de l'adversaire.
kayles-twins-win = { $already ->
        [yes] Qui laisse **à chaque groupe de quilles un jumeau de même taille** gagne, en copiant chaque coup dans le jumeau. C'est déjà le cas.
       *[no] Qui laisse **à chaque groupe de quilles un jumeau de même taille** gagne, en copiant chaque coup dans le jumeau. Un coup suffit pour y arriver.
    }
kayles-leaves-twins = Ce coup laisse à chaque groupe un jumeau de même taille, donc tout coup peut être copié.
kayles-values = Chaque taille de groupe se joue comme une rangée de Nim : { $values }.
kayles-play-like = { $twins ->
        [yes] Les groupes égaux s'annulent, et les autres ({ $runs }) se jouent comme des rangées de Nim de { $values }.
       *[no] Les groupes ({ $runs }) se jouent comme des rangées de Nim de { $values }.
    }
kayles-leaves-even = Ce coup laisse, comme on dit au Nim, des colonnes paires.
kayles-single-pins = Il ne reste que des quilles isolées ({ $count }), et qui en laisse un **nombre impair** gagne.
kayles-leaves-single-pins = Ce coup laisse un nombre impair de quilles isolées ({ $count }), donc l'adversaire devra jouer en dernier.

word-course-kayles = kayles, quilles, jeu de quilles
course-kayles-title = Kayles
course-kayles-ask-1 = Commençons par la fin d'une partie. Peux-tu gagner tout de suite ?
course-kayles-tell-1 = Face à une seule quille, ou à deux voisines, on gagne.
course-kayles-ask-2 = Trois quilles. Peux-tu m'en laisser deux que je ne puisse pas renverser ensemble ?
course-kayles-tell-2 = Un trou coupe la ligne. Je prends une quille isolée, et tu prends l'autre.
course-kayles-ask-3 = Quatre quilles. Peux-tu me poser le même problème ?
course-kayles-tell-3 = Pour couper une ligne au milieu, renverse une quille si leur nombre est impair, et deux s'il est pair.
course-kayles-ask-4 = Deux groupes de quilles. Peux-tu t'assurer une réponse à tout ce que je fais ?
course-kayles-tell-4 = Laisse **deux groupes égaux**, puis copie chacun de mes coups dans l'autre groupe.
course-kayles-ask-5 = Voici la partie entière, et cette fois je ne t'arrête pas si tu te trompes. Un seul coup gagne.
course-kayles-tell-5 = **Coupe la ligne au milieu, puis copie.** Cela gagne sur une ligne complète de n'importe quelle longueur.
