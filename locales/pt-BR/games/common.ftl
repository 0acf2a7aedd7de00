word-move-take = tiro, tirar, tira, tire, quero tirar, pego, pegar, pega, retiro, retirar, removo, remover, minha jogada é
word-loose-verb = escolho, jogo, ponho, boto, coloco, somo, compro, quero, peguei, tirei, elimino, esvazio, limpo, zero a, menos, arranco, mando, vou jogar
word-no-move = não, nunca, ou, por que, pq, sempre, ontem, da última vez, devia ter, se eu, se você, se vc
word-move-leave = deixo, deixar, deixando, te deixo, deixo com, deixo em, reduzo para, baixo para, paro no
word-move-aim = paro em, vou para, chego a, chego em, subo para, sobram, sobra, ficam, restam, vou pra, chego no, pra ficar, subo pra, todos menos, todas menos, tudo menos, sobrar, vai sobrar, vão sobrar, ficar com, fica com, vai ficar, vai ficar com, baixo pra, desço pra, levo o total pra, levo o total para, levo pra, reduzo
word-left-over = sobrando
word-then = então, dessa vez, desta vez
word-couple = um par
word-at-most = até, no máximo
word-holding = de, com, que tem
word-largest = grande, maior, mais longa, longa, comprida
word-smallest = pequena, pequeno, menor, mais curta, curta
word-that-one = um
word-before-a-time = em, às, até as, daqui a, lá pelas, são, entre
move-cannot-leave = Nenhuma jogada deixa isso.
word-move-row = fila, fileira, linha, pilha, monte, f
word-move-from = da, do, de, na, no, em
# Not "de", as "2 de 3" is a score.
word-move-from-number = da
word-move-matches = palito, palitos, palitinho, palitinhos, fósforo, fósforos, pérola, pérolas
word-move-both = ambas, ambos, as duas, os dois, dos dois
word-lead-in = eu, vou, vou de, então, agora, beleza, blz
word-aside = hum, hmm, ah, kkk, kkkk, kkkkk, rs, haha, sim, tá, tá bom, bom, bora, só, apenas, somente, único, única, talvez, acho, acho que, eu acho, pra mim, para mim, de novo, valeu, obrigado, sua vez, tua vez, fica, são, total, com, mesmo, aí, pra, vai, vou no, vou na, vou com, dá, tbm, msm, também, tanto faz, mas, sei lá, desculpa, aqui, lá, né, tipo, mano, logo, vou nos, vou nas, vamo, vamos
word-particle = fora
word-more = mais, outros, outras
word-other-units = segundo, semana, semanas, mês, meses, ano, anos, vez, vezes, ponto, pontos, partida, partidas, reais, pessoas, da manhã, da tarde, da noite
# Not "as", which without its accent is also the hour in "pego às 3".
word-the = o, a, os, a carta
word-article = um, uma, outro, outra
word-ace = ás
word-ace-letter = a
word-all = tudo, todos, todas, todos os, toda a, resto, toda, todo
word-whole = inteira, inteiro, completa
word-top = de cima, cima, em cima, superior
word-middle = do meio, meio, do centro
word-bottom = de baixo, baixo, embaixo, em baixo, inferior
word-left = esquerda, esquerdo
word-right = direita, direito
word-last = última, último, últimos, últimas, do fim, do final
word-last-but-one = penúltimo, penúltima
word-among-bearings = à, as, ao, bem, lá, mais, lado, ponta, contando, a partir, pra, para, nos, nas
word-move-most = máximo, carta mais alta, maior carta
word-move-half = metade
word-ordinal-suffix = a, o
# "uma" alone is no count: "pego uma" means a card, not an ace.
word-counts = zero, um/uma/unzinho, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze/quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte
word-ordinals = primeira/primeiro/primeiros/primeiras, segunda/segundo, terceira/terceiro, quarta/quarto, quinta/quinto, sexta/sexto, sétima/sétimo, oitava/oitavo, nona/nono, décima/décimo

word-misere = misère
word-after = após, depois de
word-amounts = tirando, tirar, tira, tire, tiro
word-moves = jogada, jogadas
word-list-joint = ou, e
word-random = aleatório, aleatória, aleatórios, aleatórias
word-mixed = variado, variados, jogos variados, misto
word-answer-filler = deixo, deixar, paro em, paro no, parar em, parar no, em, no, na, é, são, acho que, os, as cartas, grupos de, coluna, de, dos, total, par, sozinhos
word-answer-plurals = uns/ases, dois, três, quatros, cincos, seis
word-answer-me = eu, eu mesmo, eu mesma
word-answer-you = o bot, você, vc, tu

typed-take = tiro { $amount }
typed-take-in-row = tiro { $amount } da fila { $row }

told-take = { $role ->
        [bot] Eu tiro { $taken }.
        [you] Você tira { $taken }.
       *[member] { $name } tira { $taken }.
    }
label-take = Tirar { $taken }
goal-last-move = { $misere ->
        [yes] Quem faz a última jogada **perde**.
       *[no] Quem faz a última jogada ganha.
    }
rules-no-passing = Ninguém pode passar a vez.

title-misere = { $title }, misère
title-after = { $title } após { $moves }
title-after-many = { $title } após { $count } { $count ->
        [1] jogada
       *[other] jogadas
    }
mixed-title = Jogos variados
mixed-rule = Um começo novo de qualquer um dos jogos, sorteado na hora. O primeiro tabuleiro diz a regra.

# Limits are written "1000", as "1.000" would be typed back as a fraction.
game-empty = Diga um jogo, como `31`, `13 palitos` ou `filas 3 4 5`.
game-too-long = Um jogo pode ter no máximo 100 mil caracteres.
game-unknown = Não existe jogo chamado `{ $name }`.
game-unknown-near = Não existe jogo chamado `{ $name }` (você quis dizer `{ $nearest }`?).
game-unexpected = `{ $found }` não se encaixa aí.
game-title-without-moves = Esse título não traz as jogadas. Liste-as, como em `31 após 3 4 3`, ou copie de `record`.
game-unexpected-near = `{ $found }` não se encaixa aí (você quis dizer `{ $nearest }`?).
game-backward-range = Escreva o intervalo do menor para o maior, como `1-3`.
game-no-first-move = Ninguém conseguiria começar, porque até a menor jogada é grande demais.
game-random-with-details = `aleatório` combina com um jogo que eu conheço pelo nome, como em `13 aleatório` ou `kayles aleatório`, e com `misère`.
game-not-a-move = Uma jogada se escreve assim: `5`, `1:2`, `ambas:3`, `4-5` ou `d3`.
game-illegal-move = A jogada { $number } (`{ $attempt }`) não é permitida.

move-not-in-this-game = Essa jogada não existe neste jogo.
move-game-over = A partida acabou.
move-row-needed = Há várias filas, então escreva FILA:QUANTIDADE.
move-no-such-row = Essa fila não existe.
move-no-such-amount = Este jogo não tem essa quantidade ou carta.
move-too-few = A fila só tem { $left }.

why-last-move = Essa é a última jogada, e ganha.
why-only-last-move = Assim só resta a última jogada, que perde.
nudge-near-the-end = O fim está perto: uma jogada pode decidir.
idea-win-at-once = Há uma jogada que termina a partida e ganha.
idea-leave-the-last-move = Há uma jogada que deixa ao outro lado só a última, que perde.
idea-only-the-last-move = Aqui qualquer jogada é a última, e perde.
search-no-rule = Nenhuma das minhas regras simples cobre esta posição, então testei todos os caminhos.
search-refuted = Cada uma destas perde para a resposta depois da seta: { $pairs }.
search-left = Toda jogada do outro lado tem resposta, como em { $pairs }.
count-too-many-steps = Este jogo é grande demais para contar: seriam mais de 600 mil passos.
count-overflow = Este jogo é grande demais para contar: as maneiras de jogar passam de 128 bits, cerca de 3 × 10³⁸.
