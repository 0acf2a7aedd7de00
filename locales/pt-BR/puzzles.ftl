daily-done = Você resolveu o enigma de hoje.
daily-streak = Sequência diária: **{ $days } { $days ->
        [1] dia
       *[other] dias
    }** (recorde: { $best }).
daily-solvers = { $count ->
        [1] { $count } pessoa resolveu até agora.
       *[other] { $count } pessoas resolveram até agora.
    }
daily-next = O próximo sai { $when }.
daily-post-heading = O enigma de hoje
daily-post-task = A mesma posição para todos, e dá para ganhar. Só você vê o seu tabuleiro.
daily-post-solvers = Resolveram o de ontem ({ $count }): { $names }
button-share = Compartilhar
daily-shared-unaided = { $member } resolveu o **enigma do dia** de primeira, sem dicas.
daily-shared-aided = { $member } resolveu o **enigma do dia**, com { $help }.
refusal-nothing-to-share = Resolva o enigma de hoje primeiro, e aí você pode compartilhar.
refusal-daily-unsolved = Isso entregaria o enigma do dia, então primeiro resolva por conta própria. Se empacar, ele tem dicas.
refusal-daily-is-secret = Isso entregaria o enigma do dia, então não falo dele no canal. Pergunte por mensagem direta.
refusal-daily-cannot-be-set = Esse é o enigma do dia, que cada um resolve no privado. Escolha outro jogo.

heading-rush = **Maratona de enigmas** · acertos: { $solved }, erros: { $misses } de { $most } · { $title } · { $member }
rush-task = Ache a jogada vencedora.
rush-right = **Acertou.**
rush-missed = **Errou.** A jogada vencedora era tirar { $taken }. { $why }
rush-over = A maratona acabou. Acertos: **{ $solved }**.
rush-best = Seu recorde é { $best }.
rush-again = Tente de novo com { $rush }.
button-leaderboard = Ranking
refusal-not-in-a-rush = Na maratona não tem ajuda.
