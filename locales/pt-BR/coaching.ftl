hint = **Dica { $step } de { $steps }**: { $body }
hint-for-member = **Dica { $step } de { $steps }** para { $name }: { $body }
hint-any-move = Dá para ganhar daqui, com qualquer jogada.
hint-some-moves = Dá para ganhar daqui, com { $winning } das suas { $legal } jogadas.
hint-move = Jogue { $play }.
hint-move-to-tap = Tire **{ $taken }**.
solution-heading = A solução
hint-best-try = { $wrong ->
        [0] Contra jogo perfeito, esta posição está perdida. Sua melhor tentativa é { $play }.
        [1] Contra jogo perfeito, esta posição está perdida. Sua melhor tentativa é { $play }: { $wrong } das { $replies } respostas daria a vitória a você.
       *[other] Contra jogo perfeito, esta posição está perdida. Sua melhor tentativa é { $play }: { $wrong } das { $replies } respostas dariam a vitória a você.
    }
hint-what-beats = Depois de { $play }, a resposta perigosa é tirar { $reply }.
hint-last-move-loses = Até { $play } é a última jogada, e por isso perde.

outlook = { $role ->
        [bot] Com jogo perfeito daqui em diante, **eu ganho**.
        [you] Com jogo perfeito daqui em diante, **você ganha**.
       *[member] Com jogo perfeito daqui em diante, **{ $name } ganha**.
    }
outlook-is-a-hint = Isso conta como dica.
analysis-is-a-hint = Isso conta como dica na sua partida em andamento.
analysis-is-a-hint-elsewhere = Isso conta como dica na sua partida em andamento em outro canal.

refuted = Se você tirar { $tried }, eu tiro { $reply }.
refuted-last-move = Se você tirar { $tried }, faz a última jogada e perde.
refuted-try-again = A mesa continua como estava. Tente outra jogada.
refuted-try-or-hint = A mesa continua como estava. Tente outra jogada, ou peça uma ajudinha com { $hint }.
prompt-answer = Sua resposta, { $name }?
prompt-answer-choices = Sua resposta, { $name }: { $answers }?
answer-right = Isso: **{ $answer }**. Agora ache a jogada.
answer-show-me = Então me mostre!
answer-you-can = Dá, sim: tire { $taken } e veja.
answer-wrong = **{ $answer }**? Não.
answer-try-again = A mesa continua como estava. Tente outra resposta.
answer-not-possible = Nesta mesa não pode ser. Será { $answers }?

solve-over = { $misere ->
        [yes] Esta partida acabou: quem jogou por último perdeu.
       *[no] Esta partida acabou: quem jogou por último ganhou.
    }
solve-verdict = { $wins ->
        [yes] Com jogo perfeito, quem está na vez **ganha**.
       *[no] Com jogo perfeito, quem está na vez **perde**.
    }
solve-verdict-in = Com jogo perfeito, quem está na vez { $wins ->
        [yes] **ganha**
       *[no] **perde**
    } em { $moves } { $moves ->
        [1] jogada
       *[other] jogadas
    }, contando os dois lados.
solve-move = { $wins ->
        [yes] ✓ Tirar { $taken } **ganha**
       *[no] ✗ Tirar { $taken } perde
    }
solve-move-in = { $wins ->
        [yes] ✓ Tirar { $taken } **ganha** em { $moves }
       *[no] ✗ Tirar { $taken } perde em { $moves }
    }
solve-reply = (resposta: { $taken })
solve-winning-moves = { $winning ->
        [0] Todas as { $legal } jogadas perdem.
       *[other] Jogadas vencedoras, { $winning } de { $legal }: tirar { $named }.
    }
solve-why = **Por quê?** { $idea }
solve-so = Então tire { $taken }.

count-player = { $fresh ->
        [yes] { $first ->
            [yes] quem começa
           *[no] quem joga em segundo
        }
       *[no] { $first ->
            [yes] quem está na vez
           *[no] o outro lado
        }
    }
count-total = { $single ->
        [yes] Há **{ $ways } maneira** de jogar **{ $title }**.
       *[no] Há **{ $ways } maneiras** de jogar **{ $title }**.
    }
count-wins = Desse total, { $mover } ganha { $first }, e { $other } ganha { $second }.
count-heading-moves = Jogadas
count-heading-ways = Maneiras
count-with-strategy = Se { $favourite } segue uma estratégia vencedora, ganha sempre, e o total cai de { $ways } para **{ $left }**.
count-chance = Contagem não é probabilidade: se os dois jogam ao acaso, { $mover } ganha **{ $chance }** das vezes.
button-list-all = Listar todas
button-list-best = Listar as melhores
button-keys = Posições-chave

review-heading = **Revisão** · { $title }
review-kept = { $role ->
        [bot] Eu mantive
       *[member] { $name } manteve
    } { $kept } de { $chances } { $chances ->
        [1] posição vencedora
       *[other] posições vencedoras
    }.
review-faultless = Ninguém deixou a vitória escapar.
review-turning-point = A virada
review-slip = Uma vitória desperdiçada
review-move = Jogada { $number }
review-end = O final
review-place = jogada { $number } de { $moves }
review-keeps-win = Isso mantém a vitória.
review-was-lost = Contra o jogo perfeito, nenhuma jogada ganha aqui.
review-legend = Quem tinha a vitória: { $first }, { $second }
review-legend-bot = eu
menu-earlier-games = Partidas anteriores
review-entry-won = Vitória
review-entry-lost = Derrota
review-entry-void = Inacabada
review-entry-moves = { $moves ->
        [1] { $moves } jogada
       *[other] { $moves } jogadas
    }
review-earlier = { $cut ->
        [yes] **Vitórias que escaparam antes.** Estas são as últimas.
       *[no] **Vitórias que escaparam antes.**
    }
review-mistake = { $role ->
        [bot] Na jogada { $number }, eu tirei { $taken }, mas tirar { $instead } teria ganhado.
       *[member] Na jogada { $number }, { $name } tirou { $taken }, mas tirar { $instead } teria ganhado.
    }
review-trap = Tirar { $taken } parece certo, mas perde se o outro tirar { $reply }.
refuted-you-lose = Daí você não consegue mais ganhar.
solution-here = A jogada vencedora era tirar **{ $taken }**.
solution-at-start = No começo, o segredo era tirar **{ $taken }**.
start-on-losing-side = Contra o melhor jogo, este lado perde na certa.
start-swap-by-typing = Para o outro, use { $play }.
start-ends-at-once = Em misère, uma única jogada decide este jogo.
review-win-left-unplayed = { $name } perdeu, mas ainda tinha a vitória na mão quando a partida parou.
review-retry = { $role ->
        [bot] Para tentar no meu lugar, use { $retry }.
       *[member] Para tentar de novo a partir dali, use { $retry }.
    }
review-play-from = Para tentar a partir dali, use { $play }.
review-play-first-moves = Para tentar a partir dali, jogue o registro até a jogada { $moves }.
