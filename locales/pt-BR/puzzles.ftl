daily-done = Você terminou a escada de hoje.
rung-task = { $is_first ->
        [yes] **Degrau { $number } de { $rungs }.** Só uma jogada ganha, e você tem uma tentativa.
       *[no] **Degrau { $number } de { $rungs }.** Qual jogada ganha?
    }
daily-secret = O segredo de { $title }, no último degrau:
streak-of-a-week = Uma semana inteira!
streak-of-a-month = Um mês inteiro!
streak-of-a-hundred = Cem dias!
daily-streak = Sequência diária: **{ $days } { $days ->
        [1] dia
       *[other] dias
    }** (recorde: { $best }).
daily-next = O próximo sai { $when }.
daily-post-heading = Enigma do dia { $number }
daily-post-task = Cinco posições, uma tentativa em cada. Só você vê o seu tabuleiro.
daily-post-yesterday = Participantes de ontem: { $count }. Acertos por degrau: **{ $right }**
daily-post-winners = No topo na semana passada, com { $points } { $points ->
        [one] ponto
       *[other] pontos
    }: { $names }
daily-shared = { $member } acertou **{ $right } de { $rungs }** no enigma de hoje.
button-share = Compartilhar
refusal-nothing-to-share = Termine primeiro a escada de hoje, e aí você pode compartilhar.
refusal-ladder-closed = Essa escada fechou no fim do dia dela. A de hoje está aberta.
refusal-daily-unsolved = Isso entregaria o enigma de hoje, então termine antes as cinco posições.
refusal-no-hint-for-one-try = Aqui não há dicas. Você tem uma tentativa, e depois eu mostro a resposta.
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
leaderboard-streak = { $days } { $days ->
        [one] dia
       *[other] dias
    }
stats-weeks-won = Semanas vencidas: **{ $weeks_won }**
stats-arenas-won = Arenas vencidas: **{ $arenas_won }**
