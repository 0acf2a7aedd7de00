daily-done = Ya resolviste el acertijo de hoy.
daily-streak = Racha diaria: **{ $days } { $days ->
        [one] día
       *[other] días
    }** (récord: { $best }).
daily-next = El próximo llega { $when }.
daily-post-heading = El acertijo de hoy
daily-post-task = La misma posición para todos, y puedes ganarla. Solo tú ves tu tablero.
daily-post-solvers = Resolvieron el de ayer ({ $count }): { $names }
daily-solvers = { $count ->
        [one] Por ahora lo ha resuelto { $count } persona.
       *[other] Por ahora lo han resuelto { $count } personas.
    }
button-share = Compartir
daily-shared-unaided = { $member } resolvió el **acertijo del día** al primer intento y sin pistas.
daily-shared-aided = { $member } resolvió el **acertijo del día**, con { $help }.
refusal-nothing-to-share = Primero resuelve el acertijo de hoy, y luego podrás compartirlo.
refusal-daily-unsolved = Eso revelaría el acertijo del día, así que primero resuélvelo tú. Si no te sale, tiene pistas.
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
