word-medley = pot-pourri, soma, somas
word-sums-part = parte
word-course-values = valores, valores de Nim, somas
preset-medley = Pot-pourri
sums-random-title = Pot-pourri aleatório
sums-random-rule = Três jogos pequenos lado a lado, sorteados. Cada vez é uma jogada em um deles, e a última jogada ganha.
sums-rule = Faça uma jogada em uma parte. A última de todas ganha.
sums-small-print = Uma parte sem jogadas fica de fora, e terminá-la não vale nada. Uma jogada digitada só precisa da letra se servir em várias partes. Ninguém pode passar.
sums-too-many = Uma soma tem de duas a quatro partes.
sums-no-misere = Uma soma não pode ser misère, nem as suas partes: os valores só se somam quando a última jogada ganha.
sums-part-too-large = A parte { $part } é grande demais para uma soma: achar seus valores levaria mais de 150.000 passos.
sums-lettered = Uma jogada precisa da letra da sua parte, de A a { $last }.
sums-part-is-over = A parte { $part } não tem mais jogadas.
sums-which-part = Em qual parte? Ponha a letra na frente, como em { $example }.
sums-part = Parte { $part }
sums-done = terminada
sums-told = { $part }: { $told }
sums-taken = { $taken } na parte { $part }
sums-end = Nenhuma parte tem mais jogadas.
sums-aims = Posições pequenas que ganham para quem as deixa:
sums-nudge = Cada parte se joga como uma fila de Nim. Descubra o tamanho de cada uma.
sums-is-worth = { $part } vale { $value }
sums-values = Como filas de Nim, { $values }.
sums-change = { $is_larger ->
        [yes] Mude a parte { $part } de { $from } para { $to }. Assim o valor cresce, o que o Nim nunca permite.
       *[no] Mude a parte { $part } de { $from } para { $to }.
    }
sums-changes = { $is_larger ->
        [yes] Assim o valor da parte { $part } cresce, de { $from } para { $to }.
       *[no] Assim o valor da parte { $part } vai de { $from } para { $to }.
    }
sums-left = Então { $values }, e todas as colunas ficam pares.
button-values = O que são valores?
values-by-typing = { $learn } explica o que são esses valores.
course-values-title = Valores de Nim
course-values-ask-1 = Dois jogos ao mesmo tempo. Em B as rodadas de 4 se anulam, então o 6 se joga como uma fila de Nim de 2. Você consegue igualar A e B?
course-values-tell-1 = A fila de Nim a que um jogo equivale é o seu **valor**. Dois valores iguais se anulam, como duas filas iguais.
course-values-ask-2 = Um valor é **o menor a que nenhuma jogada leva**. De 4, A pode ir para 3, 1 ou 0. Quanto vale 4?
course-values-tell-2 = De 4 você chega aos valores 0 e 1, mas não ao 2, como de uma fila de Nim de 2. Então ele vale **2**.
course-values-ask-3 = Complete a tabela. De 5 você pode ir para 4, 2 ou 1. Qual é o menor valor que nenhum deles tem?
course-values-tell-3 = 5 vale **3**, então chega a qualquer valor menor, e você pôde igualar a minha fila de 1.
course-values-ask-4 = Tire 1, 3 ou 4, e procure cada resultado. O que vem a seguir na tabela?
course-values-tell-4 = 6 vale **2**, e 5 vale 3: aqui uma jogada pode **aumentar** um valor. Não faz mal, pois a seguinte pode trazê-lo de volta.
course-values-tell-5 = 7 vale **0**, como uma fila vazia. Daí em diante a tabela se repete.
course-values-ask-6 = Dois jogos diferentes. Procure cada um pelo tamanho; cada grupo de pinos conta como uma parte. Você consegue fazê-los se anular?
course-values-tell-6 = Palitos e pinos se anulam como duas filas, desde que os valores sejam iguais.
course-values-ask-7 = Três jogos que valem 2, 4 e 2. Divida-os em colunas, como no Nim. Qual parte precisa mudar, e para quanto?
course-values-tell-7 = O quatro não tinha par, então os pinos tinham de ir a 0, em dois grupos iguais. **Deixe pares todas as colunas dos valores.**
course-values-ask-8 = Agora o pot-pourri, e não vou te parar se errar. Aqui estão os valores; os de C, pelas duas filas.
course-values-tell-8 = Todo jogo daqui é uma fila de Nim disfarçada. Ache os valores, e você domina qualquer soma deles.
course-values-is-reached = Uma jogada leva a uma fila que vale { $value }.
course-values-not-least = Há um valor menor que também não se alcança.
course-values-size = Fila
course-values-value = Valor
