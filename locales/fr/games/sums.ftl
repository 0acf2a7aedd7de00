word-medley = pot-pourri, somme, sommes
word-sums-part = jeu
word-course-values = valeurs, valeurs de Nim, sommes
preset-medley = Pot-pourri
sums-random-title = Pot-pourri aléatoire
sums-random-rule = Trois petits jeux côte à côte, tirés au hasard. Chaque tour est un coup dans l'un d'eux, et le dernier coup gagne.
sums-rule = Joue un coup dans un seul jeu. Le tout dernier coup gagne.
sums-small-print = Un jeu sans coup possible est hors course, et le finir ne rapporte rien. Un coup tapé n'a besoin de sa lettre que s'il convient à plusieurs jeux. Personne ne peut passer.
sums-too-many = Une somme réunit deux à quatre jeux.
sums-no-misere = Ni une somme ni ses jeux ne peuvent être en misère : les valeurs ne s'additionnent que si le dernier coup gagne.
sums-part-too-large = Le jeu { $part } est trop grand pour une somme : trouver ses valeurs demanderait plus de 150 000 étapes.
sums-lettered = Un coup a besoin de la lettre de son jeu, de A à { $last }.
sums-part-is-over = Il n'y a plus de coup dans le jeu { $part }.
sums-which-part = Dans quel jeu ? Mets sa lettre devant, comme dans { $example }.
sums-part = Jeu { $part }
sums-done = terminé
sums-told = { $part } : { $told }
sums-taken = { $taken } dans le jeu { $part }
sums-end = Il ne reste de coup dans aucun jeu.
sums-aims = Petites positions qui font gagner qui les laisse :
sums-nudge = Chaque jeu se joue comme une rangée de Nim. Trouve la taille de chacune.
sums-is-worth = { $part } vaut { $value }
sums-values = Comme rangées de Nim, { $values }.
sums-change = { $is_larger ->
        [yes] Fais passer le jeu { $part } de { $from } à { $to }. Sa valeur augmente, ce que le Nim ne permet jamais.
       *[no] Fais passer le jeu { $part } de { $from } à { $to }.
    }
sums-changes = { $is_larger ->
        [yes] La valeur du jeu { $part } augmente, de { $from } à { $to }.
       *[no] La valeur du jeu { $part } passe de { $from } à { $to }.
    }
sums-left = Alors { $values }, donc toutes les colonnes sont paires.
button-values = C'est quoi, les valeurs ?
values-by-typing = { $learn } explique ce que sont ces valeurs.
course-values-title = Valeurs de Nim
course-values-ask-1 = Deux jeux à la fois. Dans B, les tours de 4 s'annulent, donc son 6 se joue comme une rangée de Nim de 2. Peux-tu rendre A et B égaux ?
course-values-tell-1 = La rangée de Nim à laquelle équivaut un jeu est sa **valeur**. Deux valeurs égales s'annulent, comme deux rangées égales.
course-values-ask-2 = Une valeur est **la plus petite qu'aucun coup n'atteint**. Depuis 4, A peut aller à 3, 1 ou 0. Que vaut 4 ?
course-values-tell-2 = Depuis 4 tu atteins les valeurs 0 et 1 mais pas 2, comme depuis une rangée de Nim de 2. Il vaut donc **2**.
course-values-ask-3 = Complète le tableau. Depuis 5 tu peux aller à 4, 2 ou 1. Quelle est la plus petite valeur qu'aucun n'a ?
course-values-tell-3 = 5 vaut **3**, donc il atteint toute valeur plus petite, et tu as pu égaler ma rangée de 1.
course-values-ask-4 = Enlève 1, 3 ou 4, et cherche chaque résultat. Que vient-il ensuite dans le tableau ?
course-values-tell-4 = 6 vaut **2**, et 5 vaut 3 : ici un coup peut **augmenter** une valeur. Ce n'est pas grave, car le suivant peut la ramener.
course-values-tell-5 = 7 vaut **0**, comme une rangée vide. À partir de là, le tableau se répète.
course-values-ask-6 = Deux jeux différents. Cherche chacun par sa taille, chaque groupe de quilles comptant à part. Peux-tu les faire s'annuler ?
course-values-tell-6 = Bâtonnets et quilles s'annulent comme deux rangées, tant que leurs valeurs sont égales.
course-values-ask-7 = Trois jeux qui valent 2, 4 et 2. Répartis-les en colonnes, comme au Nim. Quel jeu doit changer, et en quoi ?
course-values-tell-7 = Le quatre était seul, donc les quilles devaient passer à 0, en deux groupes égaux. **Laisse paires toutes les colonnes des valeurs.**
course-values-ask-8 = Maintenant le pot-pourri, et je ne t'arrête pas si tu te trompes. Voici les valeurs, pour C selon ses deux rangées.
course-values-tell-8 = Chaque jeu ici est une rangée de Nim déguisée. Trouve les valeurs, et tu maîtrises n'importe quelle somme.
course-values-is-reached = Un coup mène à une rangée qui vaut { $value }.
course-values-not-least = Une valeur plus petite est aussi hors d'atteinte.
course-values-size = Taille
course-values-value = Valeur
