assignment-heading = Tarefa
assignment-goal = Ganhe de mim em **{ $title }** ({ $level }).
assignment-course = Conclua as { $lessons } lições do curso **{ $title }**.
assignment-course-title = Curso: { $title }
assignment-due = Prazo: { $when }
assignment-done = Você concluiu a tarefa.
assignment-winning-side = Você fica com o lado que pode ganhar.
assignment-first = Você começa.
assignment-second = Você joga em segundo.
assignment-private = Tente quantas vezes quiser: só você vê o seu tabuleiro, e quem administra vê os seus resultados.
button-try-assignment = Tentar
refusal-assignment-gone = Essa tarefa expirou.
refusal-due-out-of-range = O prazo precisa estar no futuro, e a menos de um ano.
unclear-name-too-long = Um nome tem no máximo { $limit } caracteres.
unclear-course-with-terms = Passe um jogo ou um curso, não os dois. Um curso não tem nível nem lado.
button-progress = Progresso
progress-nobody = Ninguém tentou ainda.
progress-open = Ainda não concluíram
progress-aided = Concluíram com ajuda
progress-unaided = Concluíram sem ajuda
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 tentativa
       *[other] { $count } tentativas
    }
progress-lessons = { $passed } de { $lessons } lições
progress-late = com atraso
progress-untried = Você ainda não tentou.
progress-own-open = Ainda não concluída ({ $details }).
progress-own-done = { $unaided ->
        [yes] Concluída sem ajuda ({ $details }).
       *[no] Concluída com ajuda ({ $details }).
    }
tasks-heading = Suas tarefas
task-due = vence { $when }
task-overdue = atrasada
button-task = Tarefa { $number }

report-heading = { $server ->
        [yes] **Relatório deste servidor**
       *[no] **Relatório deste canal**
    } · { $days ->
        [1] último dia
       *[other] últimos { $days } dias
    }
report-empty = Ninguém jogou partida, lição ou enigma nesse período.
report-task = **{ $title }** · concluída por { $done } de { $pupils }
report-done = Concluíram ({ $unaided } sem ajuda): { $names }
report-stuck = Empacaram ({ $count }): { $names }
report-stuck-at = Onde mais erram: { $table }
report-stuck-in-lesson = Onde mais param é na lição { $number }.
report-earlier-tasks = Tarefas anteriores, na planilha: { $count }.
report-players = **Quem jogou** (membros: { $count }, partidas: { $games }): { $names }
report-beat-perfect = **Quem venceu o nível perfeito sem ajuda**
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
sheet-pupils = Estudantes
sheet-tasks = Tarefas
sheet-name = Nome
sheet-id = Id do Discord
sheet-tasks-done = Tarefas concluídas
sheet-tries = Tentativas
sheet-games = Partidas
sheet-wins = Vitórias
sheet-unaided-wins = Vitórias sem ajuda
sheet-winning-positions = Posições vencedoras
sheet-wins-thrown-away = Vitórias que escaparam
sheet-lessons = Lições concluídas
sheet-puzzles = Enigmas resolvidos
sheet-last-played = Última partida (UTC)
sheet-done = Concluída (UTC)
sheet-unaided = Sem ajuda
sheet-late = Com atraso

reset-ratings-of-member = Isso zera o rating de { $member } neste servidor, e não tem volta.
reset-ratings-of-server = Isso zera todos os ratings deste servidor, e não tem volta.
refusal-may-not-reset-ratings = Zerar ratings exige a permissão Gerenciar servidor.
button-confirm-reset = Sim, zerar
reset-ratings-done = Pronto. O próximo confronto ranqueado parte de 1500.
