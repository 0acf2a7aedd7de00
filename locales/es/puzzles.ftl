daily-done = Ya terminaste la escalera de hoy.
rung-task = { $is_first ->
        [yes] **Peldaño { $number } de { $rungs }.** Solo una jugada gana, y tienes un intento.
       *[no] **Peldaño { $number } de { $rungs }.** ¿Qué jugada gana?
    }
daily-secret = El secreto de { $title }, en el último peldaño:
streak-of-a-week = ¡Una semana entera!
streak-of-a-month = ¡Un mes entero!
streak-of-a-hundred = ¡Cien días!
daily-streak = Racha diaria: **{ $days } { $days ->
        [one] día
       *[other] días
    }** (récord: { $best }).
daily-next = El próximo llega { $when }.
daily-post-heading = Acertijo del día { $number }
daily-post-task = Cinco posiciones, un intento cada una. Solo tú ves tu tablero.
daily-post-yesterday = Participantes de ayer: { $count }. Aciertos por peldaño: **{ $right }**
daily-post-winners = En cabeza la semana pasada, con { $points } { $points ->
        [one] punto
       *[other] puntos
    }: { $names }
daily-shared = { $member } acertó **{ $right } de { $rungs }** en el acertijo de hoy.
button-share = Compartir
refusal-nothing-to-share = Termina primero la escalera de hoy, y luego podrás compartirla.
refusal-ladder-closed = Esa escalera se cerró al acabar su día. La de hoy está abierta.
refusal-daily-unsolved = Eso revelaría el acertijo de hoy, así que termina antes sus cinco posiciones.
refusal-no-hint-for-one-try = Aquí no hay pistas. Tienes un intento, y luego muestro la respuesta.
refusal-daily-is-secret = Eso revelaría el acertijo del día, así que no lo muestro en el canal. Pregúntame por mensaje directo.
refusal-daily-cannot-be-set = Ese es el acertijo del día, que cada cual resuelve en privado. Elige otro juego.

heading-rush = **Maratón de acertijos** · aciertos: { $solved }, fallos: { $misses } de { $most } · { $title } · { $member }
rush-task = Encuentra la jugada ganadora.
rush-right = **Correcto.**
rush-missed = **Fallaste.** La jugada ganadora era tomar { $taken }. { $why }
rush-over = Fin del maratón. Aciertos: **{ $solved }**.
rush-best = Tu récord es { $best }.
rush-again = Prueba otra vez con { $rush }.
button-leaderboard = Clasificación
refusal-not-in-a-rush = En un maratón no hay ayuda.
leaderboard-streak = { $days } { $days ->
        [one] día
       *[other] días
    }
stats-weeks-won = Semanas ganadas: **{ $weeks_won }**
stats-arenas-won = Torneos ganados: **{ $arenas_won }**
