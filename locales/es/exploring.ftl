## keys GAME

explore-heading = **Posiciones clave de { $title }**
explore-meaning = Dejar una posición gana si, desde ahí y sin fallos, gana quien acaba de jugar.
explore-always = Gana **siempre**: { $numbers }
explore-sometimes = Gana **a veces**, según cómo se llegue: { $numbers }
explore-never = No gana **nunca**: { $numbers }
explore-test-one = Para ver dónde falla uno: { $command }
button-test = Comprobar { $number }

explore-pairs = Se gana dejando estos tamaños: { $pairs }
explore-no-pairs = Desde aquí no se puede dejar ninguna posición que gane.
explore-picture-legend = En la imagen van en dorado, con la fila 1 hacia la derecha y la fila 2 hacia arriba.
explore-grid-legend = En la cuadrícula llevan { $sign }, con la fila 1 hacia la derecha y la fila 2 hacia arriba.
explore-picture = Una cuadrícula con la fila 1 de 0 a { $first } hacia la derecha y la fila 2 de 0 a { $second } hacia arriba, con las posiciones clave en dorado.

explore-aims = Algunas pequeñas que conviene buscar: { $positions }
explore-no-aims = No encontré ninguna pequeña que buscar antes del final de la partida.

explore-values = **Valores de Grundy**, por tamaño desde 0. Cada fila equivale a una fila de Nim tan larga como su valor.
explore-period = Está demostrado que desde el tamaño { $start } se repiten, con periodo **{ $length }**: { $cycle }
explore-no-period = Los tamaños hasta { $limit } no demuestran ningún periodo.
explore-amounts-are-cut = Una fila más larga permitiría más cantidades de este tipo ({ $amounts }), así que un patrón de aquí puede no durar.

## keys GAME at N

explore-guess = **{ $title }**: ¿dejar **{ $number }** gana siempre?
explore-condition = Solo cuentan las posiciones en las que la baraja cumple esto: **{ $cards }**.
explore-left-out = { $count ->
        [0] No deja fuera ninguna que gane.
        [one] Deja fuera 1 que también gana.
       *[other] Deja fuera { $count } que también ganan.
    }
explore-mend = Mejora la conjetura, como en { $command }.
button-mend = Solo si { $condition }
explore-holds = { $positions ->
        [1] **Sí.** Funciona en la única posición así.
       *[other] **Sí.** Funciona en las { $positions } posiciones.
    }
explore-partly-holds = **No.** Funciona en { $wins } de { $positions } posiciones.
explore-never-holds = { $positions ->
        [1] **No.** Falla en la única posición así.
       *[other] **No.** Falla en las { $positions } posiciones.
    }
explore-refutation = Una de las partidas más cortas que lo desmienten: { $record }
explore-reply = Ahí el otro lado gana tomando { $taken }.
explore-ends-the-game = Con eso termina la partida, y en misère la última jugada pierde.
explore-play-it-out = Juégala: { $command }
button-refute = Jugar la refutación
button-defend = Intentar defenderla

## list

explore-list-best = { $single ->
        [yes] Si quien tiene la partida ganada solo hace jugadas ganadoras, hay **{ $ways } forma** de jugar a **{ $title }**.
       *[no] Si quien tiene la partida ganada solo hace jugadas ganadoras, hay **{ $ways } formas** de jugar a **{ $title }**.
    }
explore-list-attached = Están todas en el archivo adjunto.
explore-list-cut = La lista se corta tras las primeras { $written }. En la línea de comandos, `nimbot list` las escribe todas.

## Questions that get no answer.

explore-too-large = Este juego es demasiado grande para explorarlo: necesita más de { $positions } posiciones o de { $steps } pasos; prueba con uno más pequeño o una posición más avanzada.
explore-too-many-games = Este juego tiene más de { $games } formas de jugarse, demasiadas para listarlas; prueba con uno más pequeño o una posición más avanzada.
explore-no-number = `en` necesita un juego con un solo número, como el total de una baraja o una única fila.
explore-unreachable = Desde aquí, ninguna jugada puede dejar { $number }.
explore-condition-unmet = Ninguna partida llega a { $number } quedando esas cartas.
