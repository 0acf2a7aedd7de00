word-kayles = kayles
word-ask-kayles = boliche, jogo dos pinos, o dos pinos
word-move-pin = pino, pinos
word-move-knock = derrubo, derrubar, derruba, derrube
word-kayles-and = e, e o
word-kayles-down = juntos
word-kayles-and-the-next = e o seguinte, e o próximo, e o da direita
word-kayles-and-the-one-before = e o anterior, e o da esquerda

preset-kayles = Kayles

kayles-size-needed = O Kayles tem uma linha de 1 a 40 pinos, contando os vãos, como em `kayles 12` ou `kayles 3 4`.
kayles-already-down = O pino { $pin } já caiu.
kayles-no-such-pin = Os pinos vão de 1 a { $pins }.
kayles-not-neighbours = Esses pinos não são vizinhos.
kayles-too-many = Aí são mais de dois pinos.
kayles-name-the-pins = Indique os pinos pelo número, como em { $example }.
kayles-typed-one = pino { $pin }
kayles-typed-two = pinos { $pin } e { $next }

kayles-title = Kayles { $pins }
kayles-random-title = Kayles aleatório
kayles-random-rule = Uma linha de pinos com alguns caídos, sorteada na hora. Derrube um pino, ou dois vizinhos.
kayles-rule = Cada um, na sua vez, derruba um pino, ou dois vizinhos.
kayles-brief = um pino, ou dois vizinhos
kayles-goal = { $misere ->
        [yes] Quem derruba o último pino **perde**.
       *[no] Quem derruba o último pino ganha.
    }
kayles-small-print = Os pinos mantêm seus números, e os buracos nunca se fecham. A última jogada fica marcada.
kayles-standing = { $count ->
        [0] Nenhum pino em pé.
        [1] **{ $count } pino** em pé: { $runs }.
       *[other] **{ $count } pinos** em pé: { $runs }.
    }
kayles-figure = { $count ->
        [1] { $count } pino
       *[other] { $count } pinos
    }
kayles-about-parts = Cada uma lista os tamanhos dos blocos de pinos em pé, em qualquer ordem.
kayles-told = { $role ->
        [bot] Eu derrubo { $taken }.
        [you] Você derruba { $taken }.
       *[member] { $name } derruba { $taken }.
    }
kayles-taken-one = o pino { $pin }
kayles-taken-two = os pinos { $pin } e { $next }
kayles-choices = { $pairs ->
        [yes] qualquer pino em pé, ou dois vizinhos
       *[no] qualquer pino em pé
    }
kayles-end = { $misere ->
        [yes] Esse foi o último pino, que no misère perde.
       *[no] Esse foi o último pino.
    }

kayles-nudge-copy = Procure um jeito de poder copiar toda jogada do outro lado.
kayles-twins-win = { $already ->
        [yes] Ganha quem deixa **cada bloco de pinos com um gêmeo do mesmo tamanho**, copiando cada jogada no gêmeo. Já está assim.
       *[no] Ganha quem deixa **cada bloco de pinos com um gêmeo do mesmo tamanho**, copiando cada jogada no gêmeo. Basta uma jogada para isso.
    }
kayles-leaves-twins = Isso deixa cada bloco com um gêmeo, então dá para copiar toda jogada.
kayles-values = Cada tamanho de bloco funciona como uma fila de Nim: { $values }.
kayles-play-like = { $twins ->
        [yes] Blocos iguais se anulam, e os outros ({ $runs }) funcionam como filas de Nim de { $values }.
       *[no] Os blocos ({ $runs }) funcionam como filas de Nim de { $values }.
    }
kayles-leaves-even = Isso deixa o que no Nim são colunas pares.
kayles-single-pins = Só há pinos isolados ({ $count }), e ganha quem deixa um **número ímpar** deles.
kayles-leaves-single-pins = Isso deixa um número ímpar de pinos isolados ({ $count }), então o outro lado tem que jogar por último.

word-course-kayles = kayles
course-kayles-title = Kayles
course-kayles-ask-1 = Vamos começar pelo fim da partida. Você consegue ganhar agora?
course-kayles-tell-1 = Quem recebe um pino, ou dois vizinhos, ganha.
course-kayles-ask-2 = Três pinos. Você consegue me deixar dois que eu não possa derrubar juntos?
course-kayles-tell-2 = Um buraco divide a linha. Eu derrubo um pino isolado, e você derruba o outro.
course-kayles-ask-3 = Quatro pinos. Você consegue me deixar o mesmo problema?
course-kayles-tell-3 = Derrubar um pino divide ao meio uma linha ímpar, e derrubar dois divide uma linha par.
course-kayles-ask-4 = Agora, dois blocos de pinos. Você consegue garantir uma resposta a tudo o que eu fizer?
course-kayles-tell-4 = Deixe **dois blocos iguais**, e copie cada jogada minha no outro bloco.
course-kayles-ask-5 = Agora a partida inteira, e desta vez não aviso se você errar. Só uma jogada ganha.
course-kayles-tell-5 = **Divida a linha ao meio, e depois copie.** Isso ganha com uma linha inteira de qualquer tamanho.
