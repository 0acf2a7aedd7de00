player-bot = moi
player-forgotten = un joueur anonyme

heading-casual = **{ $title }** · { $member } contre moi ({ $level })
heading-duel = { $rated ->
        [yes] **{ $title }** · { $first } contre { $second } (partie classée)
       *[no] **{ $title }** · { $first } contre { $second }
    }
heading-match = **{ $title }** · { $first } contre { $second } (match classé, partie { $number } sur 2)
heading-arena-game = **{ $title }** · { $first } contre { $second } (arène)
heading-puzzle = **Énigme**, palier { $grade } · { $title } · { $member }
heading-daily = **Énigme du jour** · { $title } · { $member }
heading-lesson = **{ $title }**, leçon { $number } sur { $lessons } · { $member }

score-so-far = Le score est de { $first }–{ $second }.
match-return = { $leader } mène 1–0. On inverse maintenant les camps.
puzzle-task = Tu peux gagner, même si je joue au mieux. Trouve comment.
undone-alone = Coup annulé : c'est de nouveau à toi.
undone-by-consent = C'est d'accord : { $name } annule son dernier coup.
undo-declined = L'annulation est refusée : la partie continue.
undo-withdrawn = La demande d'annulation est retirée : la partie continue.
fresh-limit = Un message sur ce tour n'est peut-être pas arrivé, alors son chrono repart.
time-back = J'ai été absent pendant une partie de ce tour, alors ce temps est rendu.

prompt-choices = À toi, { $name } : prends { $choices }.
prompt-plain = À toi, { $name }.
prompt-tap-or-type = Appuie, ou écris par exemple { $example }.
prompt-type = À toi, { $name } : écris un coup comme { $example }.
misere-reminder = Qui joue en dernier perd.
time-runs-out = Fin du temps { $when }.
clock-warning = { $name }, c'est à toi de jouer : **{ $title }**.
lapse-warning = { $name }, c'est à toi de jouer contre { $opponent } : **{ $title }**. Si personne ne joue, la partie se termine sans résultat { $when }.
cannot-post = Je ne peux pas écrire ici, alors joue avec les boutons.
cannot-post-remedy = Un admin peut me donner la permission « { $permission } ».
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils

brief-start = { $name } **{ $title }**.
brief-your-move = À toi.
brief-to-move = À { $name } de jouer.

menu-pick-move = Choisis un coup
menu-pick-range = Choisis une tranche
button-back = Retour
button-hint = Indice
button-next-hint = Indice suivant
button-skip = Passer
button-show-me = Montre-moi
button-undo = Annuler le coup
button-resign = Abandonner
button-my-board = Mon plateau
started-in-private = Tu as ici une partie contre un membre, donc celle-ci est privée. Touche { $button } pour la jouer.
which-game = { $games ->
        [one] Ce coup est-il pour cette partie ?
       *[other] Pour quelle partie est ce coup ?
    }
which-game-by-reply = Réponds à un plateau, et je n'aurai pas à demander.
game-to-pick = { $number }. { $heading } · { $table }
button-game-to-pick = Partie { $number }
the-button = le bouton { $label }

record-is-attached = Cette notation est trop longue pour un message : la voici en fichier.
rest-is-attached = Le texte complet est dans le fichier joint.
cannot-attach = Je n'ai pas pu joindre le fichier. Un admin peut me donner la permission Joindre des fichiers.
file-was-refused = Discord n'a pas accepté le fichier qui accompagne ce message.
answer-follows = La réponse arrive dans le salon.
