word-cards = cartas, carta, baralho
word-ask-cards = jogo de cartas, o das cartas, o de cartas
word-times = x
word-card-verb = jogo, ponho, somo, coloco
word-target = até
word-no-repeat = sem repetir, sem repetição, sem repetições
word-got-it = got it

preset-31 = Trinta e um
preset-dudeney = 37 de Dudeney
preset-dudeney-names = sem repetir, sem repetição
preset-race = Corrida até 100
preset-race-names = corrida

cards-deck-needed = Um baralho precisa dos valores e de uma meta, como em `cartas 1-6 x4 até 31`.
cards-take-in-deck = `tirando` é para palitos, como em `palitos 31 tirando 1-6`; no baralho, valem os valores das cartas.
word-condition-joint = e
word-condition-not = não, nenhum, nenhuma, sem, não tem mais, não tiver mais, não houver mais
word-condition-gone = acabou, acabaram, esgotado, esgotados, esgotada, esgotou
word-condition-each = cada, cada um, cada uma
word-condition-filler = os, resta, restam, restar, restarem, sobra, sobram, sobrar, sobrarem, há, houver, tem, tiver, ainda, pelo menos, de, valor, s, sobrou, restou, algum, alguma, no baralho
condition-several = pelo menos { $count } cartas de valor { $card }
condition-gone = { $card ->
        [1] nenhum ás
       *[other] nenhum { $card }
    }
condition-of-each = pelo menos { $count } de cada carta
condition-example = sobrar { $card }
condition-needs-deck = Uma condição fala das cartas que sobram, então precisa de um baralho que acabe, como `31`.
condition-no-such-card = A condição cita uma carta que este baralho não tem. Os valores são { $values }.
cards-no-repeat-with-copies = `sem repetir` exige cartas que nunca acabam, como em `cartas 1-6 até 31 sem repetir`.
cards-value-limit = Os valores das cartas vão de 1 a 10.
cards-copies-limit = Um baralho tem de 1 a 1000 cópias de cada carta.
cards-target-limit = A meta vai de 1 a 1000.
cards-combinations-limit = Um baralho pode ter no máximo 10 milhões de combinações, então use menos valores ou cópias.

cards-ace-face = A
cards-one = { $value ->
        [1] um ás
       *[other] um { $value }
    }
# These differ in gender, so they bring their article, and nothing else may agree with them.
cards-all = { $value ->
        [1] os ases
       *[other] as cartas { $value }
    }

cards-have-no-rows = Este jogo tem cartas, não filas.
cards-no-such-card = Essa carta não existe.
cards-those-are-gone = Essas cartas já acabaram.
cards-gone = Já acabaram { $cards }.
cards-just-taken = A última carta foi { $card }, e não vale repetir.
cards-would-pass = O total passaria da meta.
cards-past-target = { $card } daria { $total }, que passa de { $target }.

cards-title = Cartas { $values } até { $target }
cards-title-limited = Cartas { $values } ×{ $copies } até { $target }
cards-title-no-repeat = Cartas { $values } até { $target }, sem repetir
cards-random-title = Cartas aleatórias
cards-random-rule = Um baralho pequeno e uma meta, sorteados na hora. Cada um, na sua vez, soma uma carta ao total comum. Quem tira a última carta que cabe ganha, ou perde no misère.
thirty-one-random-title = Trinta e um aleatório
thirty-one-random-rule = Trinta e um, com as primeiras cartas sorteadas. Cada um, na sua vez, soma uma carta ao total, que não pode passar de 31.
dudeney-random-title = 37 de Dudeney aleatório
dudeney-random-rule = As primeiras cartas são sorteadas. Cada um, na sua vez, soma de 1 a 5 ao total, até 37, mas nunca o que acabou de ser somado.
race-random-title = Corrida aleatória
race-random-rule = Uma corrida até uma meta de 40 a 120, sorteada na hora. Cada um, na sua vez, soma de 1 a 10 ao total.
cards-rule = { $misere ->
        [yes] Cada um, na sua vez, tira uma carta e soma ao total comum. Ele não pode passar de { $target }, e quem tira a última carta que cabe **perde**.
       *[no] Cada um, na sua vez, tira uma carta e soma ao total comum. Ganha quem chega a { $target }, ou tira a última carta que cabe.
    }
cards-brief = { $no_repeat ->
        [yes] some até { $target }, sem repetir
       *[no] some até { $target }
    }
cards-rule-no-repeat = Não vale repetir a carta que acabou de sair.
cards-ace-counts-one = O ás vale 1.
cards-are-shared = As cartas são dos dois lados, e a que sai não volta.
cards-never-run-out = (estas nunca acabam)
cards-heading-card = Carta
cards-heading-left = Restam
cards-total = Total: **{ $total }** de { $target }.
cards-figure = { $total } de { $target }
cards-barred = { $card } não vale nesta jogada.
cards-stock = Cartas restantes: { $stock }.
cards-told = { $role ->
        [bot] Eu tiro { $card } e chego a { $total }.
        [you] Você tira { $card } e chega a { $total }.
       *[member] { $name } tira { $card } e chega a { $total }.
    }
cards-end-exact = { $misere ->
        [yes] Essa carta fez exatamente { $target }, o que no misère perde.
       *[no] Essa carta fez exatamente { $target }.
    }
cards-end-short = { $misere ->
        [yes] Nenhuma carta restante cabe sem passar de { $target }, e no misère a última carta perde.
       *[no] Nenhuma carta restante cabe sem passar de { $target }.
    }
cards-end-barred = { $misere ->
        [yes] Só caberia { $card }, que está bloqueado, e no misère a última carta perde.
       *[no] Só caberia { $card }, que está bloqueado.
    }

totals-nudge = Pense de trás para a frente, a partir da meta, e repare nas cartas que estão acabando.
totals-nudge-add-up = Some as cartas que restam.
totals-win = Ganha quem para em um total-chave: { $keys }.
totals-is-on-one = O total é { $total }, que já é um total-chave.
totals-can-reach-one = O total é { $total }, então há um total-chave ao alcance.
totals-if-endless = Se as cartas nunca acabassem, você pararia nos totais-chave: { $keys }.
totals-hold = Aqui o { $total } funciona, e a carta que leva a ele está na mesa (ainda há { $left }).
totals-mislead = Aqui eles enganam: { $card } leva a { $total }, mas perde.
totals-card-gone = Mas já acabaram { $cards }, que levariam a { $total }.
totals-on-one-that-fails = A partida está em um total-chave, mas ele não funciona com as cartas que restam.
totals-on-one-that-holds = A partida está em um total-chave, e ele funciona.
totals-look-for-shortage = Procure uma carta que vá faltar para o outro lado.
totals-stops-on-key = Isso leva a { $total }, um total-chave.
totals-stops-on-key-that-holds = Isso leva a { $total }, um total-chave que funciona com as cartas que restam.
totals-stops-off-key = Isso leva a { $total }, que não é total-chave, e mesmo assim ganha.
totals-could-go = Daí, as cartas poderiam ser { $line }, começando pela resposta.
race-rule = { $misere ->
        [yes] Cada um, na sua vez, soma um número ao total comum. Ele não pode passar de { $target }, e quem soma o último que cabe **perde**.
       *[no] Cada um, na sua vez, soma um número ao total comum. Ganha quem chega a { $target }, ou soma o último que cabe.
    }
totals-gone-already = Já acabaram { $cards }, que levariam a um total-chave.
totals-run-out-after = Quem segue os totais-chave fica sem { $cards }: a partir de { $from } tira { $theirs }, recebe { $answers } como resposta, e em { $total } não sobra nenhum.
totals-run-out-later = Quem segue os totais-chave fica sem { $cards } antes do fim.
totals-cards-run-out = Os { $cards } acabam, e a carta que faz { $total } é a última.
totals-all-fit = Todas as cartas que restam cabem, então todas serão tiradas, e só importa quantas são. { $is_odd ->
        [yes] { $count } é **ímpar**: a última fica com quem joga agora.
       *[no] { $count } é **par**: a última fica com o outro lado.
    }
totals-leaves-all-to-take = { $misere ->
        [yes] Isso deixa um número ímpar de cartas ({ $count }), e todas cabem, então a última fica com o outro lado.
       *[no] Isso deixa um número par de cartas ({ $count }), e todas cabem, então a última volta para o mesmo lado.
    }

no-repeat-nudge = Pense de trás para a frente, a partir da meta, e repare em qual carta a sua bloquearia.
no-repeat-keys = Ganha quem para em um total-chave, com qualquer carta: { $keys }.
no-repeat-look-for-bar = Nenhum total-chave está ao alcance, então procure uma carta que ganhe por não poder ser repetida.
no-repeat-win-is-barred = Só { $card } ganharia aqui, e ele está bloqueado.
no-repeat-all-lose = Aqui toda carta permitida perde.
no-repeat-bars = Isso leva a { $total } e impede de tirar { $card }, a única carta que ganharia dali.
no-repeat-stops = Isso leva a { $total }, de onde toda carta permitida perde.
