welcome = Eu jogo Nim, o jogo dos palitos: cada um tira cartas ou palitos na sua vez, e a última jogada decide.
welcome-start = Toque para começar. O resto: { $help }.
button-friend = Com um amigo
friend-lead = Com quem você quer jogar **{ $title }**?
menu-pick-member = Escolha alguém
menu-other-game = Outro jogo
button-my-games = Minhas partidas
my-games-none = Você não tem partida em andamento.
my-games-duel = { $title } contra { $opponent }
my-games-casual = { $title } contra mim ({ $level })
my-games-in-lesson = Lição { $number }: { $title }
my-games-your-move = **sua vez**
my-games-your-move-by = **sua vez**, o tempo acaba { $when }
my-games-their-move = esperando a jogada do outro lado
my-games-daily = O enigma de hoje está esperando.
my-games-lesson = Próxima lição: { $title }, número { $number }.
games-tap = Toque em um para ver a regra e o tabuleiro.
welcome-start-in-terminal = Digite { $play } para começar, ou { $games } para escolher. `exit` fecha.
welcome-more = { $learn } ensina a ganhar, e { $help } mostra o resto.
button-more-games = Mais jogos
button-learn = Aprender
button-puzzle = Enigma
button-daily = Enigma do dia
button-help = Ajuda

games-heading = **Jogos** ({ $page } de { $pages }), como em { $play }
games-pick = Escolha um jogo
games-tap-or-type = Toque em um para ver a regra e o tabuleiro, ou use { $play }.
button-own-games = Crie o seu
games-entry = { $name }: { $title }
games-entry-described = { $name }: { $title } ({ $description })
games-entry-with-rule = { $name }: **{ $title }**. { $rule }
games-your-own = do seu jeito: `palitos 21`, `filas 9 14 tirando 1,3,4`, `cartas 1-5 x3 até 24`, e `misère` depois de qualquer um
games-fresh = um começo novo a cada vez: `aleatório` para filas, `kayles aleatório` e assim por diante, ou `variado` para qualquer jogo
games-more = Tem mais: { $games }.
choose-about = **{ $title }**. { $rule }
choose-level = Em que nível eu jogo?
choose-by-typing = Para começar, use { $play }.
button-challenge-anyone = Desafiar quem quiser
rules-example = Exemplo de jogada: { $play }.
rules-written-out = Por extenso, este jogo é { $description }.

games-being-played = **Em andamento aqui**
games-waiting = **Esperando resposta**
games-recent = **Últimos resultados**
games-and-more = … e mais { $count }
games-several = Há { $count } partidas em andamento aqui. Para ver uma, use { $board }.
games-progress = { $moves ->
        [0] { $heading }, acabou de começar
        [1] { $heading }, após { $moves } jogada
       *[other] { $heading }, após { $moves } jogadas
    }
games-result = { $bot ->
        [won] { $title }: ganhei de { $loser }.
        [lost] { $title }: { $winner } ganhou de mim.
       *[absent] { $title }: { $winner } ganhou de { $loser }.
    }
games-opening = { $won ->
        [yes] Quem abriu com { $taken } ganhou.
       *[no] Quem abriu com { $taken } perdeu.
    }

courses-lead = Cada curso leva poucos minutos e vai de trás para a frente, a partir do fim do jogo. O primeiro é o mais fácil.
courses-next = A seguir: { $title }
courses-all-done = Você concluiu todos os cursos
button-lesson = Começar a lição { $number } de { $lessons }
menu-courses = Escolha outro curso
courses-new = { $learn }: **{ $title }**, { $lessons } lições
courses-begun = { $learn }: **{ $title }**, { $passed } de { $lessons } lições concluídas
courses-completed = { $learn }: **{ $title }**, concluído ✓

help-lead = Com o que você quer ajuda?
topic-starting = Começar
topic-playing = Na partida
topic-friends = Com amigos
topic-learning = Aprender
topic-exploring = Explorar
topic-results = Seus resultados
topic-managing = Para admins
help-after-prefix = { $bare ->
        [yes] Cada comando vem depois de { $prefix } ou `/nim`. Os da partida em andamento dispensam os dois.
       *[no] Cada comando vem depois de { $prefix } ou `/nim`.
    }
help-after-slash-or-mention = Cada comando vem depois de `/nim` ou de uma menção a mim.
help-after-slash = Cada comando vem depois de `/nim`.
help-in-terminal = Para falar como outra pessoa, comece com um nome: `ana: desafiar @beto`.
help-more = Para saber mais sobre um deles, tente { $help }.

help-heading = **{ $verb }**: { $summary }.
help-usage = Use { $examples }.
help-play = Os níveis são fácil, médio, difícil e perfeito. Você começa, a menos que diga `segundo`.
help-challenge = Um sorteio decide quem começa, a menos que você diga `primeiro` ou `segundo`. O relógio vale por jogada: de `30s` a `3d`, ou `desligado`. `ranqueado` é um confronto de duas partidas, sem dicas e sem desfazer, com filas aleatórias se você não indicar um jogo.
help-take = Com cartas ou uma fila só, na sua vez basta o número. O primeiro tabuleiro de cada partida mostra como jogar.
help-keys = Posição-chave é aquela em que ganha quem acabou de jogar. Com um número, eu testo esse palpite e mostro a partida mais curta que o derruba.
help-learn = Para pular para uma lição, acrescente o número dela.
help-puzzle = A maratona pede uma jogada vencedora atrás da outra, até o seu terceiro erro. Cite um jogo, como em `enigma kayles`, para ficar só na família dele.
help-arena = Os membros entram e, a partir de `arena começar`, formam um par atrás do outro até o tempo acabar ou você usar `arena encerrar`. A vitória vale 2 pontos, ou 3 pelo lado que deveria perder.

example-member = @membro
example-play = 13 difícil segundo
example-own-game = filas 4 7 9 misère
example-challenge = nim primeiro sem dicas relógio 2m
example-position = 13 após 2 3 1
example-keys = 31 em 24
example-condition = 31 em 24 se sobrar um 6
example-arena = 13 por 10m relógio 45s

settings-saved = Salvo.
settings-lead = Neste canal e nos tópicos dele:
settings-entry = { $source ->
        [channel] **{ $name }**: { $value } (definido para este canal)
        [server] **{ $name }**: { $value } (definido para o servidor)
       *[default] **{ $name }**: { $value } (padrão)
    }
settings-daily-stopped = { $why ->
        [no-access] **daily**: { $value } desde { $when }, porque eu não via este canal. Me dê a permissão Ver canal e ative de novo.
        [no-permission] **daily**: { $value } desde { $when }, porque eu não podia enviar mensagens aqui. Me dê a permissão Enviar mensagens e ative de novo.
       *[takes-no-posts] **daily**: { $value } desde { $when }, porque este canal não aceita mensagens. Ative em um canal de texto.
    }
