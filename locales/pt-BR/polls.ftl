poll-which-move = Qual jogada ganha?
poll-does-it-win = Parar em { $number } sempre ganha?
poll-no-move = Nenhuma ganha
poll-voters = { $count ->
        [0] Ainda não há votos.
        [one] Há **1** voto.
       *[other] Há **{ $count }** votos.
    }
poll-is-secret = O voto é secreto, e você pode mudar o seu.
poll-closes = Encerra: { $when }, ou na revelação.
poll-closed = A votação terminou.
button-reveal = Revelar
button-answer = Resposta
poll-voted = { $changed ->
        [yes] Agora a sua resposta é: **{ $answer }**
       *[no] Sua resposta: **{ $answer }**
    }
poll-can-change = Até a revelação, você pode escolher outra.
poll-score = Acertos: { $right } de { $voters }.
poll-wins = **Tirar { $taken } ganha.**
poll-for-one = Tire, por exemplo, { $taken }.
poll-several-win = Ao todo, { $count } jogadas ganham.
poll-none-wins = **Nenhuma jogada ganha.**
button-play-out = Testar “{ $answer }”
poll-played-out = “{ $answer }”, contra o jogo perfeito
poll-winner = { $class_wins ->
        [yes] Você ganha!
       *[no] Eu ganho.
    }
refusal-poll-gone = Essa pergunta expirou.
refusal-poll-closed = A votação dessa pergunta já terminou.
refusal-too-many-answers = Uma pergunta oferece no máximo { $limit } jogadas. Escolha um jogo menor ou uma posição mais adiante.
refusal-not-revealed = Só quem gerencia este canal pode revelar a resposta. Reconheço outros professores assim que usam aqui um comando de professor.
refusal-poll-is-open = Isso poderia entregar a resposta de uma pergunta aberta. Tente de novo depois da revelação, ou no máximo { $when }.
