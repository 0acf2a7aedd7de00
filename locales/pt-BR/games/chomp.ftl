word-chomp = chomp
word-ask-chomp = chocolate, barra de chocolate
word-chomp-by = por
word-chomp-column = coluna, colunas
word-chomp-corner = canto
word-chomp-poison = veneno, envenenado, envenenada, caveira
word-chomp-below = abaixo, embaixo, debaixo
word-chomp-beside = ao lado, do lado, à direita
word-move-bite = mordo, morder, morde, morda, como, comer
word-chomp-square = quadrado, quadradinho, casa, em, no, pedaço
word-chomp-off = fora

preset-chomp = Chomp

chomp-size-needed = Diga as linhas e as colunas da barra, como em `chomp 4x7`.
chomp-size-limit = Uma barra tem de 1 a 10 linhas e de 1 a 10 colunas.
chomp-only-poison = Uma barra precisa de mais do que o quadrado envenenado.
chomp-poisoned = O quadrado a1 está envenenado, e ninguém pode mordê-lo.
chomp-off-the-bar = A barra vai de a1 a { $last }.
chomp-eaten = O quadrado { $square } já foi comido.
chomp-name-a-square = Indique o quadrado pela letra e pelo número, como em { $example }.
chomp-typed = mordo { $square }

chomp-title = Chomp { $rows }×{ $columns }
chomp-random-title = Chomp aleatório
chomp-random-rule = Uma barra já com duas mordidas, sorteada na hora. Morda um quadrado, levando tudo à direita e abaixo dele.
chomp-rule = Cada um, na sua vez, morde um quadrado, levando tudo à direita e abaixo dele.
chomp-brief = morda, com a direita e abaixo
chomp-goal = { $misere ->
        [yes] Ninguém pode morder o quadrado envenenado, e quem come o último dos outros quadrados **perde**.
       *[no] Quem fica com o quadrado envenenado perde.
    }
chomp-small-print = O quadrado envenenado é a1, e a última mordida fica marcada.
chomp-left = { $count ->
        [1] **{ $count } quadrado** e o quadrado envenenado.
       *[other] **{ $count } quadrados** e o quadrado envenenado.
    }
chomp-about-parts = Cada uma lista os quadrados que restam em cada linha, a partir da linha 1, contando o envenenado.
chomp-told = { $role ->
        [bot] Eu mordo { $square }.
        [you] Você morde { $square }.
       *[member] { $name } morde { $square }.
    }
chomp-choices = qualquer quadrado que reste, menos a1
chomp-label = { $count ->
        [1] Morder { $square } ({ $count } quadrado)
       *[other] Morder { $square } ({ $count } quadrados)
    }
chomp-end = { $misere ->
        [yes] Essa foi a última mordida, que no misère perde.
       *[no] Só resta o quadrado envenenado.
    }

chomp-nudge = Pense de trás para a frente: quais formas pequenas você detestaria receber?
chomp-nudge-plan = Procure uma forma simples em que você tenha resposta para toda mordida.
chomp-equal-arms = um L com dois braços iguais
chomp-two-rows = duas linhas, a primeira com um quadrado a mais
chomp-two-columns = duas colunas, a primeira com um quadrado a mais
chomp-three-rows = três linhas de n + 2, n e 2 quadrados
chomp-three-columns = três colunas de n + 2, n e 2 quadrados
chomp-plan-wins = Ganha quem deixa **{ $shape }**.
chomp-leaves = Isso deixa { $shape }.
chomp-copy = Aí, qualquer mordida em um braço pode ser copiada no outro.
chomp-copy-misere = Como com duas filas iguais no Nim misère, aí se copia cada mordida, até dar para deixar um só quadrado ao lado do envenenado.
chomp-restore = Depois de qualquer mordida, dá para refazer essa forma.
chomp-restore-or-simplify = Depois de qualquer mordida, dá para deixar essa forma ou outra vencedora mais simples.
chomp-is-so-already = A barra já tem essa forma.
chomp-one-bite-away = Basta uma mordida para isso.
chomp-stolen-move = Quem morde primeiro um retângulo pode ganhar: se morder só o canto oposto tivesse uma resposta vencedora, bastaria começar por essa resposta. A prova não diz qual é a jogada.

word-course-chomp = chomp
course-chomp-title = Chomp
course-chomp-ask-1 = Vamos começar pelo fim da partida. Você consegue me deixar só o quadrado envenenado?
course-chomp-tell-1 = Quem recebe uma única linha ou coluna ganha na hora.
course-chomp-ask-2 = Então não me deixe uma. Qual mordida me obriga a deixar uma para você?
course-chomp-tell-2 = Quem deixa este L pequeno ganha: eu mordo um braço, e você morde o outro.
course-chomp-ask-3 = Um quadrado maior. Você consegue deixar uma forma em que possa me copiar?
course-chomp-tell-3 = Deixe um **L com dois braços iguais**, e copie cada mordida minha no outro braço.
course-chomp-ask-4 = Duas linhas compridas, e um L ficaria desigual. O que mais o L pequeno tinha que você pode manter?
course-chomp-tell-4 = Deixe **a primeira linha com um quadrado a mais**, e refaça isso depois de cada mordida. Também funciona com duas colunas.
course-chomp-ask-5 = Uma barra irregular. Dá para transformá-la em uma forma que você conhece?
course-chomp-tell-5 = Mais uma forma ganha para quem a deixa: **uma última linha de 2, sob duas linhas em que a primeira tem 2 a mais**. Responda a uma mordida em uma linha longa na outra. Quando não der mais, um L, duas linhas ou duas colunas ficam a uma mordida.
course-chomp-ask-6 = Agora uma barra inteira, e desta vez não aviso se você errar. Qual mordida deixa uma forma que você conhece?
course-chomp-tell-6 = Quem começa pode ganhar em **qualquer** barra: se morder só o canto oposto tivesse uma resposta vencedora, bastaria começar por ela. Mas a prova não diz qual é a mordida, e para 4×7 não conheço outro método além de testar todos os caminhos. Por isso o curso termina no 3×4.
