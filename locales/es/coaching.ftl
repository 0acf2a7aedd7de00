hint = **Pista { $step } de { $steps }**: { $body }
hint-for-member = **Pista { $step } de { $steps }** para { $name }: { $body }
hint-any-move = Desde aquí puedes ganar con cualquier jugada.
hint-some-moves = Desde aquí puedes ganar con { $winning } de tus { $legal } jugadas.
hint-move = Juega { $play }.
hint-move-to-tap = Toma **{ $taken }**.
solution-heading = La solución
hint-best-try = { $wrong ->
        [0] Si tu rival no falla, esta posición está perdida. Tu mejor opción es { $play }.
        [one] Si tu rival no falla, esta posición está perdida. Tu mejor opción es { $play }: { $wrong } de las { $replies } respuestas te dejaría ganar.
       *[other] Si tu rival no falla, esta posición está perdida. Tu mejor opción es { $play }: { $wrong } de las { $replies } respuestas te dejarían ganar.
    }
hint-what-beats = Tras { $play }, el peligro es que tu rival tome { $reply }.
hint-last-move-loses = Incluso { $play } es la última jugada, y pierde.

outlook = { $role ->
        [bot] Si nadie falla desde aquí, **gano yo**.
        [you] Si nadie falla desde aquí, **ganas tú**.
       *[member] Si nadie falla desde aquí, **gana { $name }**.
    }
outlook-is-a-hint = Esto cuenta como pista.
analysis-is-a-hint = Esto cuenta como pista en tu partida en curso.
analysis-is-a-hint-elsewhere = Esto cuenta como pista en tu partida en curso de otro canal.

refuted = Si tomas { $tried }, yo tomo { $reply }.
refuted-last-move = Si tomas { $tried }, haces la última jugada y pierdes.
refuted-try-again = La mesa sigue igual. Prueba otra jugada.
refuted-try-or-hint = La mesa sigue igual. Prueba otra jugada, o pide ayuda con { $hint }.
prompt-answer = ¿Tu respuesta, { $name }?
prompt-answer-choices = Tu respuesta, { $name }: ¿{ $answers }?
answer-right = Exacto: **{ $answer }**. Ahora busca la jugada.
answer-show-me = ¡Pues demuéstramelo!
answer-you-can = Claro que sí: toma { $taken } y verás.
answer-wrong = ¿**{ $answer }**? No.
answer-try-again = La mesa sigue igual. Prueba otra respuesta.
answer-not-possible = En esta mesa no puede ser. ¿Será { $answers }?

## solve

solve-over = { $misere ->
        [yes] La partida terminó: perdió quien hizo la última jugada.
       *[no] La partida terminó: ganó quien hizo la última jugada.
    }
solve-verdict = { $wins ->
        [yes] Si nadie falla, quien tiene el turno **gana**.
       *[no] Si nadie falla, quien tiene el turno **pierde**.
    }
solve-verdict-in = Si nadie falla, quien tiene el turno { $wins ->
        [yes] **gana**
       *[no] **pierde**
    } en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }, contando las de ambos.
solve-move = { $wins ->
        [yes] ✓ Tomar { $taken } **gana**
       *[no] ✗ Tomar { $taken } pierde
    }
solve-move-in = { $wins ->
        [yes] ✓ Tomar { $taken } **gana** en { $moves }
       *[no] ✗ Tomar { $taken } pierde en { $moves }
    }
solve-reply = (respuesta: { $taken })
solve-winning-moves = { $winning ->
        [0] Las { $legal } jugadas pierden.
       *[other] Jugadas ganadoras, { $winning } de { $legal }: tomar { $named }.
    }
solve-why = **Por qué.** { $idea }
solve-so = Por tanto, toma { $taken }.

## count

count-player = { $fresh ->
        [yes] { $first ->
            [yes] quien empieza
           *[no] quien no empieza
        }
       *[no] { $first ->
            [yes] quien tiene el turno
           *[no] quien no tiene el turno
        }
    }
count-total = { $single ->
        [yes] Hay **{ $ways } forma** de jugar a **{ $title }**.
       *[no] Hay **{ $ways } formas** de jugar a **{ $title }**.
    }
count-wins = De ellas, { $mover } gana { $first }, y { $other }, { $second }.
count-heading-moves = Jugadas
count-heading-ways = Formas
count-with-strategy = Si { $favourite } sigue una estrategia ganadora, pasan de { $ways } a **{ $left }**, y las gana todas.
count-chance = Un recuento no es una probabilidad: si ambos juegan al azar, { $mover } gana el **{ $chance }** de las veces.
button-list-all = Listar todas
button-list-best = Listar las mejores
button-keys = Posiciones clave

## review

review-heading = **Análisis** · { $title }
review-kept = { $role ->
        [bot] Yo conservé
       *[member] { $name } conservó
    } { $kept } de { $chances } { $chances ->
        [one] posición ganadora
       *[other] posiciones ganadoras
    }.
review-faultless = Nadie dejó escapar la victoria.
review-turning-point = El momento decisivo
review-slip = Una victoria desperdiciada
review-move = Jugada { $number }
review-end = El final
review-place = jugada { $number } de { $moves }
review-keeps-win = Eso conserva la victoria.
review-was-lost = Contra el mejor juego, aquí no gana ninguna jugada.
review-legend = Quién tenía la victoria: { $first }, { $second }
review-legend-bot = yo
menu-earlier-games = Partidas anteriores
review-entry-won = Ganada
review-entry-lost = Perdida
review-entry-void = Sin terminar
review-entry-moves = { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
review-earlier = { $cut ->
        [yes] **Victorias que se escaparon antes.** Estas son las últimas.
       *[no] **Victorias que se escaparon antes.**
    }
review-mistake = { $role ->
        [bot] En la jugada { $number } tomé { $taken }, pero habría ganado tomando { $instead }.
       *[member] En la jugada { $number }, { $name } tomó { $taken }, pero habría ganado tomando { $instead }.
    }
review-trap = Tomar { $taken } parece correcto, pero pierde si el otro toma { $reply }.
refuted-you-lose = Desde ahí ya no puedes ganar.
solution-here = La jugada ganadora era tomar **{ $taken }**.
solution-at-start = Al principio, la clave era tomar **{ $taken }**.
start-on-losing-side = Contra el mejor juego, este lado pierde sin remedio.
start-swap-by-typing = Para el otro, usa { $play }.
start-ends-at-once = En misère, una sola jugada decide este juego.
review-win-left-unplayed = { $name } perdió, pero aún tenía la partida ganada cuando se detuvo.
review-retry = { $role ->
        [bot] Para intentarlo en mi lugar, usa { $retry }.
       *[member] Para volver a intentarlo desde ahí, usa { $retry }.
    }
review-play-from = Para intentarlo desde ahí, usa { $play }.
review-play-first-moves = Para intentarlo desde ahí, juega las primeras { $moves } jugadas del registro.
