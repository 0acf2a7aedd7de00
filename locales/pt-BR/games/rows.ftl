word-rows = filas, fila, fileiras, fileira, linhas, linha, pilhas, pilha, montes, uma fila de
word-matches = palitos, palito, palitinhos, fósforos
word-nim = nim
word-amounts-squares = quadrados
word-amounts-odd = ímpares, números ímpares
word-amounts-even = pares, números pares
word-amounts-powers = potências de dois, potências de 2
word-amounts-primes = primos, números primos
word-amounts-listed = com lista de quantidades

preset-13 = 13 palitos
preset-13-names = treze, treze palitos, palitos, jogo dos palitos
preset-nim = Nim clássico
preset-nim-names = Nim 3-4-5, clássico
preset-marienbad = Marienbad
preset-pearls = Pérolas

rows-needed = Diga o tamanho de cada fila, como em `filas 3 4 5`.
rows-one-number-needed = `palitos` leva um número só, como em `palitos 21`; para várias filas, use `filas 3 4 5`.
rows-amounts-needed = Liste as quantidades depois de `tirar`, como em `tirar 1-3`, `tirar 1,3,4` ou `tirar quadrados`.
rows-too-many = Um jogo pode ter no máximo 10 filas.
rows-size-limit = Uma fila tem de 1 a 1000 palitos.
rows-amount-limit = As quantidades vão de 1 a 1000.

rows-numbered = { $count ->
        [1] Só há uma fila.
       *[other] As filas vão de 1 a { $count }.
    }
rows-amount-not-allowed = Essa quantidade não vale.
rows-too-few = { $left ->
        [0] A fila está vazia.
        [1] A fila só tem { $left } palito.
       *[other] A fila só tem { $left } palitos.
    }
rows-too-few-in = { $left ->
        [0] A fila { $row } está vazia.
        [1] A fila { $row } só tem { $left } palito.
       *[other] A fila { $row } só tem { $left } palitos.
    }

rows-matches = { $count } { $count ->
        [1] palito
       *[other] palitos
    }
rows-figure = { $count ->
        [1] Resta
       *[other] Restam
    } { $count }
rows-title = Filas { $sizes }
rows-title-one = Uma fila de { $size }
rows-title-amounts = { $table }, tirando { $amounts }
rows-random-title = Filas aleatórias
rows-random-rule = Três ou quatro filas de 1 a 9 palitos, sorteadas na hora. Cada um, na sua vez, tira quantos quiser de uma fila. Quem tira o último palito ganha, ou perde no misère.
matches-random-title = Palitos aleatórios
matches-random-rule = Uma fila de 10 a 40 palitos, sorteada na hora. Cada um, na sua vez, tira 1, 2 ou 3. Quem tira o último ganha, ou perde no misère.
rows-rule-any = { $several ->
        [yes] Cada um, na sua vez, tira quantos palitos quiser de uma só fila.
       *[no] Cada um, na sua vez, tira quantos palitos quiser.
    }
rows-brief = tire { $amounts }
rows-brief-any = { $several ->
        [yes] quantos quiser de uma fila
       *[no] tire quantos quiser
    }
rows-rule-one = { $several ->
        [yes] Cada um, na sua vez, tira 1 palito de uma fila.
       *[no] Cada um, na sua vez, tira 1 palito.
    }
rows-rule-amounts = { $several ->
        [yes] Cada um, na sua vez, tira { $amounts } palitos de uma só fila.
       *[no] Cada um, na sua vez, tira { $amounts } palitos.
    }
rows-goal = { $misere ->
        [yes] Quem tira o último palito **perde**.
       *[no] Quem tira o último palito ganha.
    }
rows-label = Fila { $row }
rows-left = { $count ->
        [1] Resta **{ $count } palito**.
       *[other] Restam **{ $count } palitos**.
    }
rows-in-one-line = Filas **{ $sizes }**.
rows-all-empty = Todas as filas estão vazias.
rows-about-parts = Cada uma lista as filas que não estão vazias, em qualquer ordem.
rows-taken-from = { $amount } da fila { $row }
rows-choices = { $amounts } de uma só fila
rows-choices-any = quantos palitos quiser de uma só fila
rows-label-take = Fila { $row }: tirar { $amount }
rows-end-empty = { $misere ->
        [yes] Esse foi o último palito, que no misère perde.
       *[no] Esse foi o último palito.
    }
rows-end-stuck = { $misere ->
        [yes] Não há palitos suficientes para outra jogada, e no misère a última jogada perde.
       *[no] Não há palitos suficientes para outra jogada.
    }

keys-nudge = Pense de trás para a frente: quanto você quer deixar bem no final, e na vez anterior?
keys-numbers-win = Ganha quem deixa um número-chave: { $keys }.
keys-round = Eles vão de { $round } em { $round }, porque sempre dá para responder a uma jogada de modo que as duas somem { $round }.
keys-row-is-on-one = A fila tem { $left }, que já é um número-chave.
keys-row-can-reach-one = A fila tem { $left }, então há um número-chave ao alcance.
keys-leaves = Isso deixa { $left }, um número-chave.
keys-leaves-with-round = Isso deixa { $left }, um número-chave: quem o deixa pode fazer cada rodada somar { $round }.

columns-nudge = Procure uma mesa equilibrada, em que você tenha resposta para toda jogada.
columns-rounds-cancel = Rodadas de { $round } se anulam, então as filas valem { $values }.
columns-play-like = Com essas quantidades, as filas funcionam como filas de { $values } no Nim comum.
columns-split = Divida cada fila em grupos de 1, 2, 4 e assim por diante.
columns-rule = Ganha quem deixa **todas as colunas pares**.
columns-rule-misere = { $sizes ->
        [yes] Ganha quem deixa **todas as colunas pares**, desde que alguma fila fique com 2 ou mais. Quando nenhuma for ficar, deixe um número ímpar de palitos sozinhos.
       *[no] Ganha quem deixa **todas as colunas pares**, desde que alguma fila valha 2 ou mais. Quando nenhuma for valer, deixe um número ímpar de filas que valem 1.
    }
columns-how-many = Grupos
columns-tally = Há { $tally }.
columns-ones = { $count } { $count ->
        [1] grupo
       *[other] grupos
    } de 1
columns-twos = { $count } { $count ->
        [1] grupo
       *[other] grupos
    } de 2
columns-fours = { $count } { $count ->
        [1] grupo
       *[other] grupos
    } de 4
columns-eights = { $count } { $count ->
        [1] grupo
       *[other] grupos
    } de 8
columns-heavier = { $count } { $count ->
        [1] grupo
       *[other] grupos
    } de { $weight }
columns-name = de { $weight }
columns-answer = grupos de { $weight }
columns-odd = Os grupos { $columns } estão em número ímpar.
columns-rebuild = Escolha uma fila que esteja na coluna ímpar mais alta, e refaça-a trocando cada coluna ímpar.
pairs-rule = { $is_there ->
        [yes] Ganha quem deixa **as filas em pares iguais**, copiando cada jogada na fila gêmea. Elas já estão assim.
       *[no] Ganha quem deixa **as filas em pares iguais**, copiando cada jogada na fila gêmea. Uma jogada basta para isso.
    }
pairs-left = Isso deixa as filas em pares iguais, e cada jogada pode ser copiada.
columns-all-even = Todas já são pares, então qualquer jogada deixa alguma ímpar.
columns-left-even = Isso deixa todas as colunas pares: { $tally }.
columns-nim-sum = Para saber mais: as colunas ímpares somam o que os livros chamam de soma-nim, então esta jogada a leva a 0.

singles-nudge = Descubra quem vai ficar com a última jogada.
singles-rule = { $sizes ->
        [yes] Este é o final do misère: ganha quem deixa um **número ímpar de palitos sozinhos** e nada maior.
       *[no] Este é o final do misère: ganha quem deixa um **número ímpar de filas que valem 1** e nada maior.
    }
singles-now = { $sizes ->
        [yes] Palitos sozinhos agora: { $ones }.
       *[no] Filas que valem 1 agora: { $ones }.
    }
singles-now-with-large = { $sizes ->
        [yes] Palitos sozinhos agora: { $ones }, e só a fila { $row } é maior.
       *[no] Filas que valem 1 agora: { $ones }, e só a fila { $row } é maior.
    }
singles-left = { $sizes ->
        [yes] Sobra um número ímpar de palitos sozinhos ({ $ones }), então quem joga agora também joga por último.
       *[no] Sobra um número ímpar de filas que valem 1 ({ $ones }), então quem joga agora também joga por último.
    }
