offer-challenge = { $from } desafia { $to } para jogar **{ $title }**.
offer-open-challenge = { $from } desafia quem quiser para jogar **{ $title }**.
offer-set-up = { $host } convida { $from } e { $to } para jogar **{ $title }**. Começa quando os dois aceitarem.
offer-set-up-declined = { $to } recusou a partida que { $host } marcou.
offer-rematch = { $from } pede a { $to } uma revanche de **{ $title }** (placar: { $own } a { $other }).
offer-undo = { $from } pede a { $to } para voltar a última jogada que fez.

offer-coin-starts = Um sorteio decide quem começa.
offer-member-starts = { $member } começa.
offer-taker-starts = Quem aceitar começa.
offer-clock = { $span } por jogada.
offer-no-clock = Sem relógio: cada jogada pode esperar { $span }.
offer-no-hints = Sem dicas.
offer-rated = É um confronto de duas partidas valendo rating, e cada um fica uma vez com o lado que deveria ganhar. Sem dicas e sem desfazer.
offer-rated-and-slow = Enquanto isso, dá para jogar tudo, mas sem ajuda em jogos deste tipo.
unrated-too-short = Não vale rating, porque com jogo perfeito a partida acaba em menos de cinco jogadas.
unrated-too-many = Não vale rating, porque vocês já jogaram entre si { $limit } confrontos ranqueados hoje (UTC).
rated-needs-clock = Um confronto ranqueado precisa de relógio, então este dá um dia por jogada.

offer-answer = Responda com { $accept } ou { $decline }.
offer-take-up = Qualquer pessoa pode topar com { $accept }.
offer-expires = Expira { $when }.
offer-replaces-earlier = Isso substitui a sua proposta anterior.

offer-declined = { $rematch ->
        [yes] { $to } recusa a revanche de { $from }.
       *[no] { $to } recusa o desafio de { $from }.
    }
offer-withdrawn = { $rematch ->
        [yes] { $from } retira o pedido de revanche.
       *[no] { $from } retira o desafio.
    }
offer-expired = { $rematch ->
        [yes] O pedido de revanche de { $from } expirou.
       *[no] O desafio de { $from } expirou.
    }
