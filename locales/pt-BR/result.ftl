result-resigned = { $role ->
        [you] Você desistiu.
       *[member] { $name } desistiu.
    }
result-out-of-time = O tempo de { $name } acabou.
result-left = A outra pessoa saiu.
result-winner = { $role ->
        [bot] **Ganhei.**
        [you] **Você ganhou**, { $name }!
       *[member] **{ $name } ganhou.**
    }
void-unstarted = O tempo acabou antes de os dois lados jogarem, então a partida foi anulada.
result-void = Sem resultado
void-match = O confronto acabou antes de os dois lados jogarem, então foi anulado.
void-lapsed = Ninguém jogou por um dia, então a partida foi anulada.
void-abandoned = Ninguém jogou por { $span }, então a partida foi anulada.
void-moderator = A moderação encerrou esta partida, então ela foi anulada.
void-private = A moderação encerrou a partida privada de { $member }, então ela foi anulada.

abandoned-game = Isso encerra a sua partida de **{ $title }**, que não conta para ninguém.
abandoned-lesson = Deixei sua lição de lado.
abandoned-way-back = { $learn } traz ela de volta.
abandoned-puzzle = Isso encerra o enigma que você não terminou.
abandoned-try = Isso encerra a sua tentativa em uma tarefa, que ainda conta como tentativa.
abandoned-private = Isso encerra a sua partida privada, que não conta para ninguém.
abandoned-by-member = Isso encerra o que { $member } estava jogando contra mim, que não conta para ninguém.

aid-used = { $role ->
        [you] Você teve ajuda: { $help }.
       *[member] { $name } teve ajuda: { $help }.
    }
aid-hints = { $count } { $count ->
        [1] dica
       *[other] dicas
    }
aid-undos = { $count } { $count ->
        [1] jogada desfeita
       *[other] jogadas desfeitas
    }
aid-attempts = { $count } { $count ->
        [1] tentativa extra
       *[other] tentativas extras
    }
aid-retry = uma segunda chance

result-score = Placar: { $first } { $first_wins }, { $second } { $second_wins }.
result-match-won = { $winner } vence o confronto por 2 a 0.
result-match-drawn = O confronto terminou empatado em 1 a 1.
result-rating = O rating de { $member } agora é **{ $rating }** ({ $change }).

next-after-game = { $rematch } troca os lados, e { $review } mostra onde a partida virou.
next-after-match = { $rematch } pede outro confronto, e { $review } mostra onde esta partida virou.
next-after-hopeless = Você nunca teve jogada vencedora: esse lado perde contra o melhor jogo.
next-other-side = Fique com o outro lado usando { $rematch }.
next-learn = { $learn } ensina a ganhar.
button-learn-to-win = Aprenda a ganhar
button-without-help = Agora sem ajuda
result-told = { $member }, sua partida de **{ $title }** acabou.
course-completed = Com isso, o curso está completo.
button-other-side = Trocar de lado
first-win = É a sua primeira vitória sem ajuda no nível { $level } em **{ $title }**!
first-win-of-other-game = É a sua primeira vitória sem ajuda no nível { $level } fora da minha lista de jogos!
first-win-next-by-typing = Agora, tente { $play }.
first-win-next = Agora, tente **{ $title }** no nível { $level }.
button-next-level = Jogar no { $level }
button-next-game = Próximo jogo
next-after-lesson = Tente de novo com { $rematch }, ou veja onde a partida virou com { $review }.
next-after-puzzle = Quer outro? Use { $puzzle }.
next-after-course = Agora vença o nível perfeito em uma partida que vale, com { $play }, ou veja os outros cursos com { $learn }.
next-after-last-lesson = Essa foi a última lição, e você passou em { $passed } de { $lessons }.
next-lesson-left = { $learn } leva você à primeira que falta.
button-rematch = Revanche
button-review = Revisar
button-try-again = Tentar de novo
button-next-puzzle = Próximo enigma
button-beat-perfect = Encarar o nível perfeito
button-courses = Cursos

confirm-resign = Quer desistir desta partida? Para continuar, é só fazer a sua jogada.
button-confirm-resign = Sim, desistir
