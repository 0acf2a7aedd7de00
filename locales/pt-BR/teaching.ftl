assignment-heading = **Tarefa** · ganhe de mim em **{ $title }** ({ $level })
assignment-winning-side = Você fica com o lado que pode ganhar.
assignment-first = Você começa.
assignment-second = Você joga em segundo.
assignment-private = Tente quantas vezes quiser: só você vê o seu tabuleiro, e quem administra vê os seus resultados.
button-try-assignment = Tentar
refusal-assignment-gone = Essa tarefa expirou.

report-heading = { $server ->
        [yes] **Relatório deste servidor**
       *[no] **Relatório deste canal**
    } · { $days ->
        [1] último dia
       *[other] últimos { $days } dias
    }
report-empty = Ninguém terminou partida, lição ou enigma nesse período.
report-players = **Quem jogou** (membros: { $count }, partidas: { $games }): { $names }
report-beat-perfect = **Quem venceu o nível perfeito sem ajuda**
report-nobody-beat-perfect = Ninguém venceu o nível perfeito sem ajuda ainda.
report-winners = { $title } ({ $count }): { $names }
report-stumbles = **Onde mais vitórias escaparam**
report-stumble = { $title }: { $times ->
        [1] uma vez
       *[other] { $times } vezes
    }, com { $members } { $members ->
        [1] membro
       *[other] membros
    }.
refusal-report-too-large = Um relatório cobre no máximo { $limit } partidas. Escolha menos dias, um canal ou um jogo.

reset-ratings-of-member = Isso zera o rating de { $member } neste servidor, e não tem volta.
reset-ratings-of-server = Isso zera todos os ratings deste servidor, e não tem volta.
refusal-may-not-reset-ratings = Zerar ratings exige a permissão Gerenciar servidor.
button-confirm-reset = Sim, zerar
reset-ratings-done = Pronto. O próximo confronto ranqueado parte de 1500.
