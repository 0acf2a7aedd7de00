word-chomp = chomp
word-ask-chomp = chocolat, tablette de chocolat, tablette
word-chomp-by = sur, par
word-chomp-column = colonne, colonnes
word-chomp-corner = coin
word-chomp-poison = poison, empoisonné, empoisonnée
word-chomp-below = sous, dessous
word-chomp-beside = à côté, à droite
word-move-bite = croque, croquer, je croque, mange, manger, je mange, mords, je mords
word-chomp-square = carré, case, en, morceau, carreau
word-chomp-off = en entier

preset-chomp = Chomp

chomp-size-needed = Donne les rangées et les colonnes de la tablette, comme dans `chomp 4x7`.
chomp-size-limit = Une tablette a de 1 à 10 rangées et de 1 à 10 colonnes.
chomp-only-poison = Il faut à la tablette autre chose que son carré empoisonné.
chomp-poisoned = Le carré a1 est empoisonné : personne ne peut le croquer.
chomp-off-the-bar = La tablette va de a1 à { $last }.
chomp-eaten = Le carré { $square } est déjà mangé.
chomp-name-a-square = Désigne un carré par sa lettre et son numéro, comme dans { $example }.
chomp-typed = je croque { $square }

chomp-title = Chomp { $rows }×{ $columns }
chomp-random-title = Chomp aléatoire
chomp-random-rule = Une tablette tirée au sort, déjà croquée deux fois. On croque un carré, avec tout ce qui est à sa droite et en dessous.
chomp-rule = Tour à tour, on croque un carré de la tablette, avec tout ce qui est à sa droite et en dessous.
chomp-brief = croque, avec la droite et le dessous
chomp-goal = { $misere ->
        [yes] Personne ne peut croquer le carré empoisonné, et qui prend le dernier des autres carrés **perd**.
       *[no] Qui se retrouve avec le carré empoisonné perd.
    }
chomp-small-print = Le carré empoisonné est a1, et la dernière bouchée est marquée.
chomp-left = { $count ->
        [one] **{ $count } carré** et le carré empoisonné.
       *[other] **{ $count } carrés** et le carré empoisonné.
    }
chomp-about-parts = Chacune donne les carrés restants de chaque rangée, à partir de la première, carré empoisonné compris.
chomp-told = { $role ->
        [bot] Je croque { $square }.
        [you] Tu croques { $square }.
       *[member] { $name } croque { $square }.
    }
chomp-choices = un carré restant, sauf a1
chomp-label = { $count ->
        [one] Croquer { $square } ({ $count } carré)
       *[other] Croquer { $square } ({ $count } carrés)
    }
chomp-end = { $misere ->
        [yes] C'était la dernière bouchée, qui fait perdre en misère.
       *[no] Il ne reste que le carré empoisonné.
    }

chomp-nudge = Pars de la fin : quelles petites formes détesterais-tu recevoir ?
chomp-nudge-plan = Cherche une forme simple où tu as une réponse à chaque bouchée.
chomp-equal-arms = un L à deux branches égales
chomp-two-rows = deux rangées, la première plus longue d'un carré
chomp-two-columns = deux colonnes, la première plus longue d'un carré
chomp-three-rows = trois rangées de n + 2, n et 2 carrés
chomp-three-columns = trois colonnes de n + 2, n et 2 carrés
chomp-plan-wins = On gagne en laissant **{ $shape }**.
chomp-leaves = Ce coup laisse { $shape }.
chomp-copy = Toute bouchée dans une branche peut alors être copiée dans l'autre.
chomp-copy-misere = Comme avec deux rangées égales au Nim misère, on copie ensuite chaque bouchée, jusqu'à pouvoir laisser un seul carré à côté du carré empoisonné.
chomp-restore = Après n'importe quelle bouchée, on peut refaire cette forme.
chomp-restore-or-simplify = Après n'importe quelle bouchée, on peut laisser cette forme ou une forme gagnante plus simple.
chomp-is-so-already = La tablette a déjà cette forme.
chomp-one-bite-away = Une bouchée suffit pour y arriver.
chomp-stolen-move = Qui entame un rectangle peut gagner : s'il existait une réponse gagnante quand on ne croque que le coin opposé, il suffirait de la jouer soi-même d'emblée. Cette preuve ne donne aucun coup.

word-course-chomp = chomp
course-chomp-title = Chomp
course-chomp-ask-1 = Commençons par la fin d'une partie. Peux-tu ne me laisser que le carré empoisonné ?
course-chomp-tell-1 = Face à une seule rangée ou à une seule colonne, on gagne tout de suite.
course-chomp-ask-2 = Alors ne m'en laisse pas. Quelle bouchée m'oblige à t'en laisser une ?
course-chomp-tell-2 = Qui laisse ce petit L gagne : je croque une branche, et tu croques l'autre.
course-chomp-ask-3 = Une tablette carrée plus grande. Peux-tu laisser une forme où tu pourras me copier ?
course-chomp-tell-3 = Laisse un **L à deux branches égales**, et copie chacune de mes bouchées dans l'autre branche.
course-chomp-ask-4 = Deux longues rangées : un L serait inégal. Quelle autre propriété du petit L pourrais-tu conserver ?
course-chomp-tell-4 = Laisse **la première rangée plus longue d'un carré**, et refais cette forme après chaque bouchée. Cela marche aussi avec deux colonnes.
course-chomp-ask-5 = Une tablette entamée. Peux-tu te ramener à une forme que tu connais ?
course-chomp-tell-5 = Une autre forme fait gagner qui la laisse : **une dernière rangée de 2, sous deux rangées dont la première a 2 carrés de plus**. Réponds à une bouchée dans une longue rangée dans l'autre. Quand tu ne peux plus, un L, deux rangées ou deux colonnes sont à une bouchée.
course-chomp-ask-6 = Voici une tablette entière, et cette fois je ne t'arrête pas si tu te trompes. Quelle bouchée laisse une forme que tu connais ?
course-chomp-tell-6 = Le premier joueur peut gagner sur **toutes** les tablettes : si croquer le seul coin opposé avait une réponse gagnante, il pourrait la jouer d'emblée. Mais la preuve ne nomme aucune bouchée, et pour 4×7 je ne connais pas d'autre méthode que de tout essayer. Ce cours s'arrête donc à 3×4.
