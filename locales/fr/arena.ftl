arena-heading = **Arène** · { $title }
arena-ends = fin { $when }
arena-terms = Gagne le plus de parties possible en { $length }, avec { $clock } par coup et sans indices. Une victoire vaut 2 points, ou 3 avec le camp qui devrait perdre.
arena-join-by-typing = Inscris-toi avec { $join }. La personne qui organise donne le départ avec { $start }.
arena-join-by-tapping = Appuie sur Rejoindre pour t'inscrire. La personne qui organise appuie sur Lancer.
arena-joined = { $count ->
        [0] Personne pour l'instant.
       *[other] Déjà là ({ $count }) : { $names }
    }
arena-in-the-way = Ce salon a déjà une arène.
arena-started = C'est parti, avec { $players } personnes. Les retardataires peuvent encore s'inscrire.
arena-started-short = C'est parti : la première partie commencera dès qu'il y aura deux personnes.
arena-resumed = J'ai redémarré, et toutes les parties continuent. Appuie sur Mon plateau pour retrouver la tienne.
arena-pairing = { $first } commence contre { $second }.
arena-ends-solo-game = Cela met fin à une partie en cours contre moi.
arena-points = Cela rapporte { $points } points.
arena-no-points = Cela ne rapporte rien, car l'autre camp n'a jamais joué.
arena-boards-are-private = Dans une arène de cette taille, les plateaux sont privés. Touche { $button } pour suivre tes parties. Un coup tapé compte toujours.
arena-table-note = { $players } personnes. Cette liste se met à jour seule, et ton plateau indique ta place.
arena-standings-come-here = Le classement s’affichera ici après le premier résultat.
arena-kicked = { $member } ne fait plus partie de cette arène.
arena-paused = { $member } est en pause, et peut rejoindre l'arène pour reprendre.
arena-playing-elsewhere = Sans adversaire jusqu'à la fin de leur match classé ou partie d'arène dans un autre salon : { $names }.
arena-line = { $place } { $member } · **{ $points }** ({ $won } { $won ->
        [one] victoire
       *[other] victoires
    } sur { $played })
arena-ended = L'arène est terminée
button-new-arena = Nouvelle arène
arena-none-yet = Ce salon n'a pas d'arène passée.
button-more-standings = Suite
arena-called-off = L'arène **{ $title }** a fermé sans avoir commencé.
void-arena-over = L'arène s'est terminée avant : la partie ne compte pas.
void-kicked = Une personne a été exclue de l'arène : la partie ne compte pas.

seat-outside = { $member }, tu n'es pas dans cette arène.
seat-waiting-for-start = { $member }, tu as ta place. L'arène n'a pas encore commencé.
seat-waiting-for-opponent = { $member }, tu as ta place, et tu affrontes la prochaine personne qui se libère.
seat-playing-elsewhere = { $member }, tu as ta place, et tu joueras dès la fin de ton match classé ou de ta partie d'arène dans un autre salon.
seat-staying = { $member }, tu restes en lice, et une autre partie suivra celle-ci.
seat-leaving = { $member }, c'est ta dernière partie, sauf si tu rejoins de nouveau l'arène.
seat-paused = { $member }, tu es en pause, et tu gardes tes points. Rejoins l'arène pour reprendre.
seat-updates-itself = Tes parties s'afficheront dans ce message.
seat-place = Tes points : **{ $points }**. Ta place : { $place } sur { $players }.
seat-new-game = **Nouvelle partie** contre { $opponent }.
seat-game = Tu joues contre { $opponent }.
seat-opponent-to-move = C'est à { $opponent } de jouer.
seat-closed = L'arène est terminée. Son résultat est dans le salon.

refusal-in-arena = { $member } joue dans l'arène de ce salon, et doit d'abord en sortir avec { $leave }.
refusal-not-in-arena = Tu n'es pas dans cette arène. Entres-y avec { $join }.
refusal-not-an-entrant = { $member } n'est pas dans cette arène.
refusal-was-kicked = Tu ne fais plus partie de cette arène, et tu ne peux plus la rejoindre.
refusal-between-arena-games = Tu n'as pas de partie pour l'instant. La prochaine commence dès que quelqu'un se libère.
refusal-no-arena = Il n'y a pas d'arène ici.
arena-open-one = Ouvres-en une avec { $arena }.
refusal-arena-gone = Cette arène est terminée.
refusal-arena-under-way = L'arène a déjà commencé.
refusal-arena-full = Cette arène est complète, avec { $limit } personnes.
refusal-arena-length = Une arène dure entre { $shortest } et { $longest }.
refusal-arena-needs-clock = Une arène a besoin d'un chrono, pour que personne ne fasse attendre son adversaire.
refusal-not-organiser = Seule la personne qui organise une arène peut la diriger, ou un admin avec `/nim-arena`.
