poll-which-move = Quel coup gagne ?
poll-does-it-win = S'arrêter sur { $number } fait-il toujours gagner ?
poll-no-move = Aucun ne gagne
poll-voters = { $count ->
        [0] Aucun vote pour l'instant.
        [one] **1** vote reçu.
       *[other] **{ $count }** votes reçus.
    }
poll-is-secret = Le vote est secret, et tu peux changer le tien.
poll-closes = Clôture : { $when }, ou à la révélation.
poll-closed = Le vote est clos.
button-reveal = Révéler
button-answer = Réponse
poll-voted = { $changed ->
        [yes] Ta nouvelle réponse : **{ $answer }**
       *[no] Ta réponse : **{ $answer }**
    }
poll-can-change = Jusqu'à la révélation, tu peux en choisir une autre.
poll-score = Bonnes réponses : { $right } sur { $voters }.
poll-wins = **Prendre { $taken } gagne.**
poll-for-one = Prends par exemple { $taken }.
poll-several-win = En tout, { $count } coups gagnent.
poll-none-wins = **Aucun coup ne gagne.**
button-play-out = Jouer « { $answer } »
poll-played-out = « { $answer } », face au jeu parfait
poll-winner = { $class_wins ->
        [yes] Tu gagnes !
       *[no] Je gagne.
    }
refusal-poll-gone = Cette question a expiré.
refusal-poll-closed = Le vote sur cette question est clos.
refusal-too-many-answers = Une question propose au plus { $limit } coups. Choisis un jeu plus petit ou une position plus avancée.
refusal-not-revealed = Seule une personne qui gère ce salon peut révéler la réponse. Je reconnais les autres profs dès leur première commande de prof ici.
refusal-poll-is-open = Cela pourrait dévoiler la réponse d'une question ouverte. Réessaie après la révélation, ou au plus tard { $when }.
