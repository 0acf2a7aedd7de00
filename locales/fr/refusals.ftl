move-you-can = Tu peux prendre { $choices }.
move-which-row = Précise aussi la rangée, comme dans { $example }.
move-did-you-mean = Tu voulais dire { $play } ?
move-or-new-game = Voulais-tu dire { $play }, ou une nouvelle partie de **{ $title }** ?
button-new-game = Nouvelle partie

refusal-not-your-turn = C'est à { $name } de jouer.
refusal-off-script = Pour cette leçon, suis le plan : { $play }.
refusal-no-game = Tu n'as pas de partie ici. Lances-en une avec { $play }.
refusal-member-has-no-game = { $member } n'a pas de partie ici.
refusal-no-finished-game = Je n'ai pas de partie terminée pour cela ici. Lances-en une avec { $play }.
refusal-not-your-game = C'est la partie de quelqu'un d'autre. Lance la tienne avec { $play }.
refusal-game-over = Cette partie est finie. Lances-en une autre avec { $play }.
refusal-game-over-but-playing = Cette partie-là est finie. Voici celle que tu joues en ce moment.
refusal-old-board = Ce bouton n'a rien changé, car la partie a avancé. Voici où elle en est.
refusal-not-your-button = Ce bouton est pour quelqu'un d'autre.
refusal-private-game = { $member } joue cette partie en privé.
refusal-private-board = Ta partie est privée, et tout le monde voit ce qui s'écrit ici. Touche { $button }, ou utilise { $board }.
refusal-private-result = Cette partie était privée, et tout le monde voit ce qui s'écrit ici. Utilise une commande slash, comme { $review }.
refusal-private-needs-slash = Je ne peux répondre aux messages écrits qu'en public. Utilise `/nim play private:True`, ou envoie-moi un message privé.
refusal-daily-is-private = L'énigme du jour est la même pour tout le monde, alors elle se joue en privé.
button-open-daily = Ouvrir l'énigme du jour
refusal-finished-record = Cette partie est déjà finie. Il te reste `résoudre` et `analyser`.
refusal-already-playing = Tu as déjà une partie contre { $member } ici. Finis d'abord celle-là.
refusal-which-to-end = { $member } a plusieurs parties ici. Laquelle dois-je annuler ?
refusal-still-playing = Tu as une partie en cours. Finis-la d'abord, ou utilise { $resign }.
refusal-only-asked = Cela mettrait fin à ta partie en cours. Si c'est ce que tu veux, redis-le sans point d'interrogation.
refusal-channel-full = Ce salon a atteint sa limite de { $limit } { $limit ->
        [one] partie
       *[other] parties
    }. Essaie dans un fil, ou attends qu'une place se libère.
refusal-nothing-to-undo = Tu n'as pas encore de coup à annuler.
refusal-no-rematch = Il n'y a pas de revanche pour cette partie. Essaie { $play } ou { $puzzle }.
refusal-not-last-opponent = Ta dernière partie ici n'était pas contre { $member }. Pour l'affronter, utilise { $challenge }.
refusal-bot-not-last-opponent = Ta dernière partie ici n'était pas contre moi. Affronte-moi avec { $play }.

refusal-self-challenge = Tu ne peux pas te défier toi-même. Nomme quelqu'un d'autre, ou affronte-moi avec { $play }.
refusal-no-offer = Aucune offre de ce genre ne t'attend. Fais-en une avec { $challenge }.
refusal-own-offer = Cette offre est la tienne. Pour y renoncer, utilise { $cancel }.
refusal-say-which-offer = { $count } offres t'attendent. Précise celle de qui, comme dans { $accept }.
refusal-pick-an-offer = { $count } offres t'attendent. Choisis-en une ci-dessous.
refusal-nothing-to-cancel = Tu n'as aucune offre à retirer ici.
refusal-offer-gone = Cette offre ne tient plus.
refusal-offer-not-for-you = Cette offre est pour quelqu'un d'autre.
refusal-open-offer = Ce défi est ouvert à tout le monde : inutile de le refuser.
refusal-already-asked = Tu as déjà demandé, et la réponse n'est pas encore arrivée.
refusal-undo-was-declined = Cela a été refusé. Tu pourras redemander après le prochain coup, ou { $when }.
refusal-offer-was-declined = { $member } a refusé. Tu pourras redemander { $when }.

refusal-hints-off = Les indices sont désactivés pour cette partie.
refusal-analysis-is-a-hint = Ce serait un indice pour ta partie en cours, et les indices sont désactivés. Redemande quand elle sera finie.
refusal-solving-off = La résolution est désactivée ici pour le moment : à toi de trouver ! Les personnes qui gèrent le salon y ont toujours accès, par commande slash.
refusal-in-contest = Jusqu'à la fin de ton match classé ou de ta partie d'arène, pas d'indices, d'analyse, de partie contre moi ni d'autre match, dans aucun salon.
refusal-family-in-contest = Jusqu'à la fin de ton match classé ou de ta partie d'arène, je ne donne ni indices ni analyse pour les jeux de ce type. Tout le reste t'est ouvert.
refusal-member-in-contest = { $member } doit d'abord finir un match classé ou une partie d'arène.
refusal-no-undo-in-contest = On n'annule pas de coup en match classé ni en arène.
refusal-position-in-contest = Cela se joue ici en match classé ou en arène, alors je ne répondrai qu'en privé. Utilise une commande slash ou un bouton.
refusal-only-in-private = Je ne répondrai à cela qu'en privé. Utilise une commande slash ou un bouton.
refusal-no-moves = Cette partie n'a aucun coup à analyser.
refusal-no-turning-point = Personne n'a laissé filer la victoire dans cette partie : elle n'a donc pas de tournant.

refusal-not-here = On m'a demandé de ne pas jouer dans ce salon.
refusal-not-admin = Il faut pour cela la permission « Gérer les salons ».
refusal-daily-needs-permission = Je ne peux pas écrire dans ce salon, alors rien n'a changé. Donne-moi ici la permission « { $permission } », puis réessaie.
refusal-not-server-admin = Pour tout le serveur, il faut la permission « Gérer le serveur ». Pour ce salon seulement, ajoute `scope:channel`.
refusal-needs-server = Cela ne marche que sur un serveur. Ici, tu peux jouer contre moi, apprendre et résoudre des énigmes.
refusal-not-as-guest = Je ne suis qu'invité dans cette conversation : pas de chrono, de cote ni d'arène ici. Il faut pour cela un serveur qui m'a ajouté.
refusal-not-in-server = Ce serveur a ajouté mes commandes, mais pas moi, alors je ne peux que répondre : pas de chrono, de cote ni d'arène. Pour cela, un admin peut m'ajouter avec le lien d'invitation de la personne qui m'héberge.
refusal-not-in-thread = Je ne suis pas dans ce fil privé, alors je ne peux que répondre : pas de chrono, de cote ni d'arène. Pour cela, mentionne-moi dans le fil, ce qui m'y ajoute.
refusal-answers-are-private = Personne ne verrait ton défi ici : tu n'as pas la permission Utiliser des applications externes, alors Discord ne montre mes réponses qu'à toi. Demande-la à un admin, ou lance le défi en message privé.

refusal-analysis-busy = J'ai d'autres calculs en cours. Réessaie dans un instant.
refusal-too-many-large-games = Je ne peux pas mener plus de grandes parties à la fois. Choisis-en une plus petite, ou réessaie plus tard.
refusal-flooding = Cela fait trop de commandes. Je t'écoute de nouveau d'ici une minute.
refusal-busy = Ce salon est trop animé, et j'ai dû ignorer ta demande. Réessaie dans un instant.
refusal-not-saved = Ma base de données ne répond pas : ce coup ou cette commande n'a pas eu d'effet. Réessaie dans un instant.
refusal-broken = Il y a eu un problème de mon côté, et rien n'a été modifié. Réessaie, s'il te plaît.

unclear-near-verb = Je ne connais pas `{ $typed }`. Tu voulais dire { $nearest } ?
unclear-see-games = { $games } montre à quoi on peut jouer.
unclear-move = Je n'ai pas compris ce coup. Essaie { $examples }.
unclear-length = Donne la durée avec son unité, comme `10m` ou `1h`.
unclear-condition = Une condition dit quelles cartes restent : « un 5 », « deux 3 », « aucun 6 » ou « deux de chaque », et « et » en relie plusieurs.
unclear-condition-alone = Une condition précise le test d'un nombre, comme dans { $example }.
unclear-extra-words = Je n'ai pas compris ce qui suit `{ $verb }`. Utilise { $examples }.
unclear-unwanted-member = `{ $verb }` ne peut pas nommer un membre, alors je n'ai rien fait.
unclear-member-without-verb = Tu as nommé un membre, mais sans commande. Pour l'affronter, utilise { $challenge }.
unclear-contradiction = Indique un seul jeu, un seul niveau, un seul camp, un seul chrono et un seul membre.
unclear-not-a-mention = Pour nommer un membre, tape @ et choisis dans la liste qui s'affiche.
unclear-nobody-named = Dis de qui il s'agit : tape @ et choisis le membre dans la liste.
unclear-other-bot = Les autres bots ne peuvent pas jouer. Nomme un membre, ou affronte-moi avec { $play }.
unclear-names-the-bot = Il faut un membre, et je ne suis que le bot. Nomme quelqu'un d'autre, ou personne.
unclear-topic = Je n'ai pas de commande { $typed }.
unclear-only-between-members = `classé`, `sans indices` et `chrono` servent aux parties entre membres : voir { $help }.
unclear-only-against-the-bot = Les niveaux et `privé` servent aux parties contre moi : voir { $help }.
unclear-course = Les cours sont { $courses }.
unclear-lesson = Le cours **{ $title }** a des leçons de 1 à { $lessons }.
unclear-button = Je ne connais pas ce bouton. { $board } affiche ta partie avec des boutons à jour.
