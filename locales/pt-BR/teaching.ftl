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
assignment-changed = Esta tarefa mudou. As tentativas já feitas continuam valendo.
assignment-withdrawn = A tarefa **{ $title }** foi retirada, e não conta mais.
assignment-preview = Isto é uma prévia: as suas tentativas não entram em nenhuma lista.
button-withdrawn = Retirada
button-withdraw = Retirar
button-confirm-withdraw = Sim, retirar
confirm-withdraw = Retirar **{ $title }**? Ela sai de vez de todas as listas e totais. Estudantes cujos resultados se apagam: { $count }.
confirm-withdraw-or-change = Para mudar só o prazo ou o nível, passe a tarefa de novo com o mesmo nome.
refusal-task-withdrawn = Essa tarefa foi retirada, e não conta mais.
refusal-task-names-no-game = Uma tarefa nova precisa de um jogo ou de um curso. Para mudar uma aberta, dê o nome como aparece em { $tasks }.
refusal-task-cannot-be-won = Ninguém conseguiria ganhar: { $first ->
        [yes] quem começa
       *[no] quem joga em segundo
    } pode forçar a vitória, e nesse nível eu sempre forço. Dê esse lado à turma.
refusal-task-has-been-tried = Uma tarefa com esse nome já foi tentada, então só o prazo e o nível podem mudar. Escolha outro nome, ou retire-a em { $tasks }.
refusal-too-many-tasks = Uma turma tem no máximo { $limit } tarefas por ano. Retire uma em { $tasks }.
refusal-try-is-over = Essa tentativa de **{ $title }** já acabou. Você pode começar outra.
refusal-lesson-is-over = Essa lição já acabou. O curso continua de onde você parou.
refusal-manager-is-no-pupil = Você gerencia esta turma, então nunca conta nela.
button-try-assignment = Tentar
refusal-assignment-gone = Essa tarefa expirou.
refusal-due-out-of-range = O prazo precisa estar no futuro, e a menos de um ano de quando a tarefa é passada.
unclear-name-too-long = Um nome tem no máximo { $limit } caracteres.
unclear-course-with-terms = Passe um jogo ou um curso, não os dois. Um curso não tem nível nem lado.
button-progress = Progresso
progress-done-by = { $done } de { $pupils } concluíram
progress-no-pupils = A turma ainda não tem estudantes.
progress-stuck = Empacaram
progress-aided = Concluída com ajuda
progress-unaided = Concluída sem dica, desfazer ou refazer
progress-at-try = tentativa { $number }
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 tentativa
       *[other] { $count } tentativas
    }
progress-lessons = { $passed } de { $lessons } lições
progress-untried = Você ainda não tentou.
progress-own-open = Ainda não concluída
mark-done = concluída
mark-with-help = com ajuda
mark-late = atrasada
mark-tried = tentada
mark-not-started = não iniciada
tasks-heading = Suas tarefas
task-due = vence { $when }
task-overdue = atrasada
button-task = Tarefa { $number }
tasks-of-class = As tarefas da turma
tasks-none = Esta turma não tem tarefas. Passe uma com { $assign }.
menu-tasks = Abrir uma tarefa
button-newer = Mais novas
button-older = Mais antigas
class-heading = A turma · { $count ->
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
class-added = **{ $name }** agora está na turma.
class-removed = **{ $name }** não conta mais. Se voltar à turma, os resultados voltam também.
class-others = Não contam: { $names }
class-how = Está na turma quem jogou, votou ou tentou algo aqui no último ano e não gerencia o canal. Mude isso com `incluir` e `tirar`.

report-heading = { $server ->
        [yes] **Este servidor**
       *[no] **Esta turma**
    }
report-days = { $days ->
        [one] o último dia
       *[other] os últimos { $days } dias
    }
report-tasks = { $count ->
        [one] 1 tarefa
       *[other] { $count } tarefas
    }
report-games-kept-for = As partidas só cobrem { $days ->
        [one] um dia
       *[other] { $days } dias
    }.
report-tasks-kept-for = As tarefas só cobrem um ano.
report-empty = Ninguém jogou partida, lição ou enigma nesse período.
report-stuck = Empacaram ({ $count }): { $names }
report-stuck-in-lesson = Onde mais param é na lição { $number }.
report-earlier-tasks = Tarefas anteriores: { $count }. `dias:365` as inclui.
report-more-in-files = A planilha tem mais { $count }.
report-file-of-server = turmas
report-class = { $name } · estudantes: { $pupils }, partidas: { $games }
report-not-started = Não começaram ({ $count }): { $names }
report-commonest = Erro mais comum: { $wrong_move }
report-wrong-move = tirar { $taken } ({ $times ->
        [one] uma vez
       *[other] { $times } vezes
    }). { $table }
report-players = **{ $count } de { $pupils } jogaram** (partidas: { $games }): { $names }
report-stumbles = **Os erros mais comuns**
refusal-report-too-large = Um relatório cobre no máximo { $games } partidas e { $marks } resultados. Escolha menos dias, uma turma ou um jogo.
sheet-name = Nome
sheet-id = Id do Discord
sheet-markbook = Diário de classe
sheet-figures = Partidas
sheet-class = Turma
sheet-zone = Fuso horário
sheet-due = Prazo ({ $zone })
sheet-total-done = Concluídas ao todo
sheet-total-with-help = Delas, com ajuda
sheet-total-late = Delas, atrasadas
sheet-key = “Com ajuda” quer dizer dica, desfazer ou refazer na partida vencida. Ajuda de fora não aparece.
sheet-tasks-done = Tarefas concluídas
sheet-tries = Tentativas iniciadas
sheet-games = Partidas
sheet-wins = Vitórias
sheet-unaided-wins = Vitórias sem dica, desfazer ou refazer
sheet-winning-positions = Posições vencedoras
sheet-wins-thrown-away = Vitórias que escaparam
sheet-lessons = Lições concluídas
sheet-puzzles = Enigmas resolvidos
sheet-last-played = Última partida

reset-ratings-of-member = Isso zera o rating de { $member } neste servidor, e não tem volta.
reset-ratings-of-server = Isso zera todos os ratings deste servidor, e não tem volta.
refusal-may-not-reset-ratings = Zerar ratings exige a permissão Gerenciar servidor.
button-confirm-reset = Sim, zerar
reset-ratings-done = Pronto. O próximo confronto ranqueado parte de 1500.
