move-you-can = Você pode tirar { $choices }.
move-which-row = Diga também a fila, como em { $example }.
move-did-you-mean = Você quis dizer { $play }?
move-or-new-game = Você quis dizer { $play }, ou uma nova partida de **{ $title }**?
button-new-game = Nova partida

refusal-not-your-turn = É a vez de { $name }.
refusal-off-script = Nesta lição, siga o plano: { $play }.
refusal-no-game = Você não tem partida aqui. Comece uma com { $play }.
refusal-member-has-no-game = { $member } não tem partida aqui.
refusal-no-finished-game = Não tenho aqui uma partida terminada para isso. Comece uma com { $play }.
refusal-not-your-game = Essa partida é de outra pessoa. Comece a sua com { $play }.
refusal-game-over = Essa partida acabou. Comece outra com { $play }.
refusal-game-over-but-playing = Essa partida acabou. A que você está jogando agora é esta.
refusal-old-board = Esse toque não mudou nada, porque a partida já andou. Ela está assim.
refusal-not-your-button = Esse botão é para outra pessoa.
refusal-private-game = { $member } joga essa partida no privado.
refusal-private-board = A sua partida é privada, e todos veem o que se digita aqui. Toque em { $button }, ou use { $board }.
refusal-private-result = Essa partida foi privada, e todos veem o que se digita aqui. Use um comando de barra, como { $review }.
refusal-private-needs-slash = A mensagens digitadas eu só consigo responder em público. Use `/nim play private:True`, ou me mande uma mensagem direta.
refusal-daily-is-private = O enigma do dia é igual para todos, então se joga no privado.
button-open-daily = Abrir o enigma do dia
refusal-finished-record = Essa partida já acabou. Você ainda pode usar `resolver` ou `revisar` nela.
refusal-already-playing = Você já tem uma partida contra { $member } aqui. Primeiro termine essa.
refusal-which-to-end = { $member } tem várias partidas aqui. Qual devo anular?
refusal-still-playing = Você tem uma partida em andamento. Primeiro termine, ou use { $resign }.
refusal-only-asked = Isso encerraria a sua partida em andamento. Se for isso mesmo, diga sem o ponto de interrogação.
refusal-channel-full = Este canal chegou ao limite de { $limit } { $limit ->
        [1] partida
       *[other] partidas
    }. Tente em um tópico, ou espere alguma acabar.
refusal-nothing-to-undo = Você ainda não tem jogada para desfazer.
refusal-no-rematch = Essa partida não tem revanche. Tente { $play } ou { $puzzle }.
refusal-not-last-opponent = A sua última partida aqui não foi contra { $member }. Para jogar com essa pessoa, use { $challenge }.
refusal-bot-not-last-opponent = A sua última partida aqui não foi contra mim. Me enfrente com { $play }.

refusal-self-challenge = Você não pode se desafiar. Chame outra pessoa, ou me enfrente com { $play }.
refusal-no-offer = Não há proposta assim esperando por você. Faça uma com { $challenge }.
refusal-own-offer = Essa proposta é sua. Para retirá-la, use { $cancel }.
refusal-say-which-offer = Há { $count } propostas abertas para você. Diga de quem, como em { $accept }.
refusal-pick-an-offer = Há { $count } propostas abertas para você. Escolha uma abaixo.
refusal-nothing-to-cancel = Você não tem proposta para retirar aqui.
refusal-offer-gone = Essa proposta não está mais aberta.
refusal-offer-not-for-you = Essa proposta é para outra pessoa.
refusal-open-offer = Esse desafio é aberto a todos, então não precisa recusar.
refusal-already-asked = Você já pediu, e a resposta ainda não chegou.
refusal-undo-was-declined = Isso já foi recusado. Você pode pedir de novo depois da próxima jogada, ou { $when }.
refusal-offer-was-declined = { $member } já recusou. Você pode pedir de novo { $when }.

refusal-hints-off = As dicas estão desligadas nesta partida.
refusal-analysis-is-a-hint = Isso seria uma dica na sua partida em andamento, e as dicas estão desativadas. Pergunte de novo quando ela acabar.
refusal-solving-off = As soluções estão desligadas aqui por enquanto, então essa é com você. Quem gerencia o canal ainda pode vê-las, por comando de barra.
refusal-in-contest = Até o seu confronto ranqueado ou a sua partida de arena acabar, nada de dicas, análises, partidas contra mim ou outros confrontos, em nenhum canal.
refusal-family-in-contest = Até o seu confronto ranqueado ou a sua partida de arena acabar, não dou dicas nem análises de jogos desse tipo. Todo o resto continua liberado.
refusal-member-in-contest = { $member } precisa terminar um confronto ranqueado ou uma partida de arena antes.
refusal-no-undo-in-contest = Não dá para desfazer em confronto ranqueado nem em arena.
refusal-position-in-contest = Isso está sendo jogado aqui em um confronto ranqueado ou arena, então só respondo no privado. Use um comando de barra ou um botão.
refusal-only-in-private = Isso eu só respondo no privado. Use um comando de barra ou um botão.
refusal-no-moves = Essa partida não tem jogadas para revisar.
refusal-no-turning-point = Ninguém deixou a vitória escapar nessa partida, então não houve virada.

refusal-not-here = Pediram para eu não jogar neste canal.
refusal-not-admin = Isso exige a permissão Gerenciar canais.
refusal-daily-needs-permission = Não posso enviar mensagens neste canal, então nada mudou. Me dê a permissão { $permission } aqui e tente de novo.
refusal-not-server-admin = Para o servidor todo, isso exige a permissão Gerenciar servidor. Só para este canal, acrescente `scope:channel`.
refusal-needs-server = Isso só funciona em um servidor. Aqui você pode jogar comigo, aprender e resolver enigmas.
refusal-not-as-guest = Estou só de visita nesta conversa, então aqui não há relógio, rating nem arena. Para isso, é preciso um servidor que tenha me adicionado.
refusal-not-in-server = Este servidor adicionou os meus comandos, mas não a mim, então aqui eu só posso responder: sem relógio, rating nem arena. Para isso, quem administra pode me adicionar com o link de convite de quem me hospeda.
refusal-not-in-thread = Não estou neste tópico privado, então aqui eu só posso responder: sem relógio, rating nem arena. Para isso, me mencione nele, e assim eu entro.
refusal-answers-are-private = Aqui ninguém veria o seu desafio: você não tem a permissão Usar aplicativos externos, então o Discord só mostra as minhas respostas a você. Peça a quem administra, ou desafie por mensagem direta.

refusal-analysis-busy = Estou no meio de outros cálculos. Tente de novo daqui a pouco.
refusal-too-many-large-games = Já estou no meu limite de jogos grandes. Tente um menor, ou volte mais tarde.
refusal-flooding = Foram comandos demais. Volto a ouvir você em até um minuto.
refusal-busy = Este canal está movimentado demais, e tive que pular essa. Tente de novo daqui a pouco.
refusal-not-saved = Meu banco de dados não responde, então essa jogada ou comando não valeu. Tente de novo daqui a pouco.
refusal-broken = Algo deu errado do meu lado, e nada foi alterado. Tente de novo.

unclear-near-verb = Não conheço `{ $typed }`. Você quis dizer { $nearest }?
unclear-see-games = { $games } mostra o que dá para jogar.
unclear-move = Não entendi essa jogada. Tente { $examples }.
unclear-length = Diga a duração com a unidade, como `10m` ou `1h`.
unclear-condition = Uma condição diz quais cartas sobram: “um 5”, “dois 3”, “nenhum 6” ou “duas de cada”, e dá para juntar várias com “e”.
unclear-condition-alone = Uma condição refina o teste de um número, como em { $example }.
unclear-extra-words = Não entendi o que veio depois de `{ $verb }`. Use { $examples }.
unclear-unwanted-member = Com `{ $verb }` não dá para indicar um membro, então não fiz nada.
unclear-member-without-verb = Você indicou um membro, mas nenhum comando. Para jogar com essa pessoa, use { $challenge }.
unclear-contradiction = Indique só um jogo, um nível, um lado, um relógio e um membro.
unclear-not-a-mention = Para indicar um membro, digite @ e escolha na lista que aparece.
unclear-nobody-named = Diga quem: digite @ e escolha o membro na lista.
unclear-other-bot = Outros bots não podem jogar. Chame um membro, ou me enfrente com { $play }.
unclear-names-the-bot = Isso é para um membro, e eu sou só o bot. Indique outra pessoa, ou não indique ninguém.
unclear-topic = Não tenho nenhum comando chamado { $typed }.
unclear-only-between-members = `ranqueado`, `sem dicas` e `relógio` são para partidas entre membros: veja { $help }.
unclear-only-against-the-bot = Os níveis e `privado` são para partidas contra mim: veja { $help }.
unclear-course = Os cursos são { $courses }.
unclear-lesson = **{ $title }** tem as lições de 1 a { $lessons }.
unclear-button = Não conheço esse botão. { $board } mostra a sua partida com botões novos.
