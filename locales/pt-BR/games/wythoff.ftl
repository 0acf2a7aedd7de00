word-wythoff = wythoff, jogo de Wythoff
word-move-each = cada, cada uma, cada uma das, das duas, nas duas, ambas as, cada lado

preset-wythoff = Jogo de Wythoff
preset-wythoff-names = Nim de Wythoff

wythoff-rows-needed = O jogo de Wythoff tem duas filas, como em `wythoff 9 14`.
wythoff-where-from = Diga de onde tirar, como em { $one } ou { $both }.
wythoff-typed-both = tiro { $amount } de cada

wythoff-title = Wythoff { $first } { $second }
wythoff-random-title = Wythoff aleatório
wythoff-random-rule = Duas filas, sorteadas na hora. Tire quantos quiser de uma, ou a mesma quantidade das duas.
wythoff-rule = Cada um, na sua vez, tira quantos palitos quiser de uma fila, ou a mesma quantidade das duas.
wythoff-brief = uma fila, ou igual das duas
wythoff-taken-from-both = { $amount } de cada fila
wythoff-choices = { $most ->
        [1] quantos palitos quiser de uma fila, ou 1 de cada
       *[other] quantos palitos quiser de uma fila, ou a mesma quantidade das duas, até { $most }
    }
wythoff-both-rows = As duas filas
wythoff-label-both = As duas filas: tirar { $amount }

wythoff-nudge = Pense de trás para a frente: quais pares de filas pequenas você detestaria receber?
wythoff-pairs-win = Ganha quem deixa um par-chave, em qualquer ordem: { $pairs }.
wythoff-pattern = { $misere ->
        [yes] Depois dos dois primeiros, cada um começa com o menor número ainda não usado, e a diferença cresce de 1 em 1.
       *[no] Cada um começa com o menor número ainda não usado, e a diferença cresce de 1 em 1.
    }
wythoff-can-reach-one = De { $pair }, dá para chegar a um deles.
wythoff-is-on-one = { $pair } já é um deles.
wythoff-leaves = Isso deixa { $pair }, um par-chave, e nenhuma jogada leva de um par-chave a outro.
wythoff-golden-ratio = Para saber mais: a diferença ({ $gap }) vezes a razão áurea, 1,618…, dá a fila menor ({ $smaller }), arredondando para baixo.

word-course-wythoff = wythoff, jogo de Wythoff
course-wythoff-title = Jogo de Wythoff
course-wythoff-ask-1 = Vamos começar pelo fim da partida. Você consegue ganhar agora?
course-wythoff-tell-1 = No Nim é seguro deixar filas iguais, mas aqui isso perde na hora. Deixar uma fila só também.
course-wythoff-ask-2 = O que você pode deixar para que toda jogada minha lhe dê filas iguais ou uma fila só?
course-wythoff-tell-2 = Deixar **1-2** ganha. É o primeiro par-chave.
course-wythoff-ask-3 = O que você pode deixar para eu ter o mesmo problema?
course-wythoff-tell-3 = Tirar das duas mantém a diferença. Então filas maiores com diferença de 1, ou com uma fila de 1 ou 2, podem ser reduzidas a 1-2.
course-wythoff-ask-4 = Agora 1-2 está fora de alcance. O que você pode deixar para que eu também não chegue lá?
course-wythoff-tell-4 = **3-5** é o próximo par-chave: o menor número ainda não usado, e a diferença seguinte.
course-wythoff-ask-5 = 1-2, 3-5: qual par vem depois, e como chegar a ele?
course-wythoff-tell-5 = Os pares continuam com **4-7, 6-10, 8-13**. Nenhum repete número ou diferença de outro, então nenhuma jogada leva de um a outro.
course-wythoff-ask-6 = Agora a partida inteira, e desta vez não aviso se você errar. Olhe a diferença.
course-wythoff-tell-6 = A fila menor de um par é a diferença vezes a **razão áurea**, 1,618…, arredondando para baixo: a diferença 5 dá 8-13.
