word-fibonacci = fibonacci, Nim de Fibonacci

preset-fibonacci = Nim de Fibonacci

fibonacci-size-needed = O Nim de Fibonacci tem uma fila de 2 a 1000 palitos, como em `fibonacci 20`.
fibonacci-not-all = A primeira jogada não pode tirar todos os palitos.
fibonacci-too-many = O limite é { $most }, o dobro da última jogada.

fibonacci-title = Nim de Fibonacci { $size }
fibonacci-random-title = Nim de Fibonacci aleatório
fibonacci-random-rule = Uma fila sorteada na hora, com duas jogadas já feitas. Tire no máximo o dobro da jogada anterior.
fibonacci-rule = Cada um, na sua vez, tira palitos: na primeira jogada, quantos quiser, mas não todos; depois, no máximo o dobro da jogada anterior.
fibonacci-brief = até o dobro da última
fibonacci-limit = A próxima jogada tira no máximo **{ $most }**.

fibonacci-nudge = Tirar muito permite uma resposta grande. Pense de trás para a frente: quais filas pequenas você detestaria receber?
fibonacci-split = { $misere ->
        [yes] Separe o último palito e divida o resto em números de Fibonacci (1, 2, 3, 5, 8, 13…), sempre o maior que couber: **{ $sum }**.
       *[no] Divida a fila em números de Fibonacci (1, 2, 3, 5, 8, 13…), sempre o maior que couber: **{ $sum }**.
    }
fibonacci-smallest-wins = Quem está na vez ganha se puder tirar a menor parte, e só nesse caso.
fibonacci-within-reach = Como o limite é { $most }, isso é possível.
fibonacci-out-of-reach = Como o limite é { $most }, o { $part } fica fora de alcance.
fibonacci-leaves = { $misere ->
        [yes] Além do último palito, isso deixa { $sum }, e o limite de { $most } mantém a menor parte de Fibonacci, { $part }, fora de alcance.
       *[no] Isso deixa { $sum }, e o limite de { $most } mantém a menor parte de Fibonacci, { $part }, fora de alcance.
    }

word-course-fibonacci = fibonacci, Nim de Fibonacci
course-fibonacci-title = Nim de Fibonacci
course-fibonacci-ask-1 = Vamos começar pelo fim da partida, e eu acabei de tirar 2. Você consegue ganhar agora?
course-fibonacci-tell-1 = Quem tira um terço da fila ou mais deixa o outro lado tirar o resto.
course-fibonacci-ask-2 = A primeira jogada não pode tirar tudo. Quanto você pode tirar para eu não conseguir terminar?
course-fibonacci-tell-2 = Deixar **3** ganha, desde que eu não possa tirar os 3.
course-fibonacci-ask-3 = Sete palitos. Qual fila maior eu detestaria receber?
course-fibonacci-tell-3 = Deixar **5** também ganha. As filas a deixar são 3, 5, 8, 13: os números de Fibonacci, cada um a soma dos dois anteriores.
course-fibonacci-ask-4 = Tirar 4 deixaria 8, mas aí eu poderia tirar os 8. Como ganhar a corrida por esses 4 em passos menores?
course-fibonacci-tell-4 = 12 é 8 + 3 + 1. Divida a fila em números de Fibonacci, sempre o maior que couber, e **tire a menor parte**.
course-fibonacci-ask-5 = Agora a partida inteira, e desta vez não aviso se você errar. Como se divide o 20?
course-fibonacci-not-whole = 7 não é um número de Fibonacci, então também precisa ser dividido.
course-fibonacci-not-largest = Primeiro vem o maior que cabe, e o 13 cabe.
course-fibonacci-tell-5 = 20 é 13 + 5 + 2. Cada parte é mais que o dobro da seguinte, então, depois que você tira a menor, eu nunca consigo tirar uma inteira.
