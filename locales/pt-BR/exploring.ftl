explore-heading = **Posições-chave de { $title }**
explore-meaning = Aqui, “ganha” quer dizer que quem acabou de jogar e parou ali vence com jogo perfeito.
explore-always = **Sempre** ganha: { $numbers }
explore-sometimes = **Às vezes** ganha, conforme o caminho até lá: { $numbers }
explore-never = **Nunca** ganha: { $numbers }
explore-test-one = Para ver onde um deles falha: { $command }
button-test = Testar { $number }

explore-pairs = Ganha quem para nestes tamanhos: { $pairs }
explore-no-pairs = Daqui em diante, nenhuma parada ganha.
explore-picture-legend = Na imagem, são os dourados, com a fila 1 na horizontal e a fila 2 na vertical.
explore-grid-legend = Na grade, são os { $sign }, com a fila 1 na horizontal e a fila 2 na vertical.
explore-picture = Uma grade com a fila 1 de 0 a { $first } na horizontal e a fila 2 de 0 a { $second } na vertical, com as posições-chave em dourado.

explore-aims = Algumas pequenas para buscar: { $positions }
explore-no-aims = Não achei nenhuma pequena para buscar antes do fim da partida.

explore-values = **Valores de Grundy**, por tamanho, a partir de 0. Uma fila funciona como uma fila de Nim do tamanho do seu valor.
explore-period = A partir do tamanho { $start }, está provado que eles se repetem, com período **{ $length }**: { $cycle }
explore-no-period = Os tamanhos até { $limit } não bastam para provar um período.
explore-amounts-are-cut = Uma fila mais longa permitiria mais quantidades desse tipo ({ $amounts }), então um padrão daqui pode não durar.

explore-guess = **{ $title }**: parar em **{ $number }** sempre ganha?
explore-condition = Só contam as posições em que o baralho cumpre isto: **{ $cards }**.
explore-left-out = { $count ->
        [0] Não deixa de fora nenhuma que ganhe.
        [one] Deixa de fora 1 que também ganha.
       *[other] Deixa de fora { $count } que também ganham.
    }
explore-mend = Conserte o palpite, como em { $command }.
button-mend = Só se { $condition }
explore-holds = { $positions ->
        [1] **Sim.** Funciona na única posição assim.
       *[other] **Sim.** Funciona em todas as { $positions } posições.
    }
explore-partly-holds = **Não.** Funciona em { $wins } de { $positions } posições.
explore-never-holds = { $positions ->
        [1] **Não.** Falha na única posição assim.
       *[other] **Não.** Falha em todas as { $positions } posições.
    }
explore-refutation = Um contraexemplo, o mais curto possível: { $record }
explore-reply = Ali o outro lado ganha tirando { $taken }.
explore-ends-the-game = Isso termina a partida, e no misère a última jogada perde.
explore-play-it-out = Jogue para ver: { $command }
button-refute = Jogar a refutação
button-defend = Tentar defender

explore-list-best = { $single ->
        [yes] Se quem está ganhando só faz jogadas vencedoras, há **{ $ways } maneira** de jogar **{ $title }**.
       *[no] Se quem está ganhando só faz jogadas vencedoras, há **{ $ways } maneiras** de jogar **{ $title }**.
    }
explore-list-attached = Estão todas no arquivo anexo.
explore-list-cut = A lista para nas primeiras { $written }. Na linha de comando, `nimbot list` escreve todas.

explore-too-large = Este jogo é grande demais para explorar: seriam mais de { $positions } posições ou { $steps } passos; tente um menor ou uma posição mais adiantada.
explore-too-many-games = Há mais de { $games } maneiras de jogar este jogo, e não dá para listar tantas; tente um menor ou uma posição mais adiantada.
explore-no-number = `em` exige um jogo de um número só, como o total de um baralho ou uma única fila.
explore-unreachable = Daqui em diante, nenhuma jogada para em { $number }.
explore-condition-unmet = Nenhuma partida para em { $number } com essas cartas sobrando.
