stats-none = { $member } ainda não tem resultados. Para a primeira partida, basta { $play }.
stats-heading = **Resultados de** { $member }
stats-other-games = Outros jogos
stats-won = venceu { $won } de { $played }
stats-legend = { $levels }: { $beaten } vencido, { $helped } com ajuda
stats-accuracy = Posições vencedoras mantidas: **{ $share }**
stats-rating = Rating aqui: **{ $rating }** ({ $matches } { $matches ->
        [one] match
       *[other] matches
    })
stats-streak = Sequência diária: **{ $days }** (recorde { $best })
stats-puzzles = Enigmas resolvidos: **{ $solved }** (grau { $grade })
stats-rush = Melhor maratona: **{ $best }**
stats-rivalry = Seu placar no confronto: **{ $won }–{ $lost }**
stats-lessons = Lições: **{ $passed }** de { $lessons }
leaderboard-nobody-yet = Ninguém daqui está neste ranking ainda.
button-start-rush = Começar uma maratona

leaderboard-heading = **Ranking**
leaderboard-empty = Ninguém aqui tem rating ainda. Comece um confronto ranqueado com { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [1] confronto
       *[other] confrontos
    })
leaderboard-daily-heading = **Enigmas desta semana**, em pontos
leaderboard-daily-empty = Ninguém daqui tem pontos nesta semana. Faça o primeiro com { $daily }.
leaderboard-rush-heading = **Melhores maratonas**, em enigmas resolvidos
leaderboard-rush-empty = Ninguém aqui pontuou em uma maratona ainda. Comece uma com { $rush }.
leaderboard-score = { $place } { $member } · **{ $score }**
leaderboard-own-place = Sua posição: { $place } de { $ranked }.
leaderboard-provisional = O ? marca um rating provisório, que se baseia em poucos confrontos e aparece depois dos outros.

forget-warning = Isso apaga suas partidas, resultados, ratings, sequência, lições, tarefas e votos, em todos os servidores, e não tem volta. As partidas em andamento terminam, e quem jogou com você mantém os próprios resultados.
forget-by-typing = Para continuar, digite { $command }.
forget-by-tapping = Para continuar, aperte o botão.
button-confirm-forget = Sim, esquecer meus dados
forget-done = Pronto. Apaguei tudo o que eu sabia sobre você.
