player-bot = eu
player-forgotten = alguém que saiu

heading-casual = **{ $title }** · { $member } contra mim ({ $level })
heading-duel = { $rated ->
        [yes] **{ $title }** · { $first } × { $second } (vale rating)
       *[no] **{ $title }** · { $first } × { $second }
    }
heading-match = **{ $title }** · { $first } × { $second } (vale rating, partida { $number } de 2)
heading-arena-game = **{ $title }** · { $first } × { $second } (arena)
heading-puzzle = **Enigma**, grau { $grade } · { $title } · { $member }
heading-daily = **Enigma do dia** · { $title } · { $member }
heading-lesson = **{ $title }**, lição { $number } de { $lessons } · { $member }

score-so-far = O placar está { $first } a { $second }.
match-return = { $leader } sai na frente, 1 a 0. Agora os lados se invertem.
puzzle-task = Dá para ganhar daqui, mesmo contra o meu melhor jogo. Descubra como.
undone-alone = Jogada desfeita: é a sua vez de novo.
undone-by-consent = Combinado: { $name } volta a última jogada que fez.
undo-declined = O pedido para desfazer foi recusado, e a partida continua.
undo-withdrawn = O pedido para desfazer foi retirado, e a partida continua.
fresh-limit = Uma mensagem sobre esta vez pode não ter chegado, então o relógio recomeça.
time-back = Fiquei fora por um tempo, então esse tempo volta para o relógio.

prompt-choices = Sua vez, { $name }: tire { $choices }.
prompt-plain = Sua vez, { $name }.
prompt-tap-or-type = Toque, ou digite algo como { $example }.
prompt-type = Sua vez, { $name }: digite uma jogada, como { $example }.
misere-reminder = Quem joga por último perde.
time-runs-out = O tempo acaba { $when }.
clock-warning = { $name }, é a sua vez em **{ $title }**.
lapse-warning = { $name }, é a sua vez em **{ $title }** contra { $opponent }. Se ninguém jogar, a partida termina sem resultado { $when }.
cannot-post = Não posso enviar mensagens aqui, então jogue pelos botões.
cannot-post-remedy = Quem administra o servidor pode me dar a permissão { $permission }.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos

brief-start = { $name } **{ $title }**.
brief-your-move = Sua vez.
brief-to-move = Vez de { $name }.

menu-pick-move = Escolha a jogada
menu-pick-range = Escolha um intervalo
button-back = Voltar
button-hint = Dica
button-next-hint = Próxima dica
button-skip = Pular
button-show-me = Me mostre
button-undo = Desfazer
button-resign = Desistir
button-my-board = Meu tabuleiro
started-in-private = Você tem uma partida contra outra pessoa aqui, então esta é privada. Toque em { $button } para jogar.
which-game = { $games ->
        [one] Essa jogada é para esta partida?
       *[other] Para qual partida é essa jogada?
    }
which-game-by-reply = Responda a um tabuleiro e não preciso perguntar.
game-to-pick = { $number }. { $heading } · { $table }
button-game-to-pick = Partida { $number }
# It has its article, so no sentence may put "de" or "em" before it.
the-button = o botão { $label }

record-is-attached = Este registro não cabe em uma mensagem, então vai como arquivo.
rest-is-attached = O texto completo está no arquivo anexo.
cannot-attach = Não consegui anexar o arquivo. Quem administra o servidor pode me dar a permissão Anexar arquivos.
file-was-refused = O Discord não aceitou o arquivo que acompanha isto.
answer-follows = A resposta está a caminho do canal.
