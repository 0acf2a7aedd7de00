# A title follows a colon or "de", never "à", which would have to become "au" or "aux".
offer-challenge = { $from } lance un défi à { $to } : **{ $title }**.
offer-open-challenge = { $from } lance un défi à qui veut : **{ $title }**.
offer-set-up = { $host } propose à { $from } et { $to } de jouer à **{ $title }**. Ça commence quand les deux ont accepté.
offer-set-up-declined = { $to } a refusé la partie proposée par { $host }.
offer-rematch = { $from } propose une revanche à { $to } : **{ $title }** (score { $own }–{ $other }).
offer-undo = { $from } demande à { $to } d’annuler son dernier coup.

offer-coin-starts = Pile ou face pour savoir qui commence.
offer-member-starts = { $member } commence.
offer-taker-starts = Qui accepte commence.
offer-clock = { $span } par coup.
offer-no-clock = Pas de chrono : chaque coup peut attendre { $span }.
offer-no-hints = Pas d'indices.
offer-rated = C'est un match classé en deux parties, où vous aurez le camp gagnant à tour de rôle. Ni indices ni annulation.
offer-rated-and-slow = En attendant, vous pouvez jouer à tout, mais sans aide pour les jeux de ce type.
unrated-too-short = Ce ne sera pas classé : en jouant au mieux, la partie dure moins de cinq coups.
unrated-too-many = Ce ne sera pas classé : vous avez déjà joué { $limit } matchs classés ensemble aujourd'hui (UTC).
rated-needs-clock = Un match classé a besoin d'une pendule, alors celui-ci laisse un jour par coup.

offer-answer = Réponds avec { $accept } ou { $decline }.
offer-take-up = Tout le monde peut le relever avec { $accept }.
offer-expires = L'offre expire { $when }.
offer-replaces-earlier = Elle remplace ton offre précédente.

offer-declined = { $rematch ->
        [yes] { $to } refuse la revanche proposée par { $from }.
       *[no] { $to } refuse le défi lancé par { $from }.
    }
offer-withdrawn = { $rematch ->
        [yes] { $from } retire son offre de revanche.
       *[no] { $from } retire son défi.
    }
offer-expired = { $rematch ->
        [yes] La revanche proposée par { $from } a expiré.
       *[no] Le défi lancé par { $from } a expiré.
    }
