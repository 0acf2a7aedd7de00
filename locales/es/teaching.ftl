assignment-heading = **Tarea** · gáname en **{ $title }** ({ $level })
assignment-winning-side = Te toca el lado que puede ganar.
assignment-first = Empiezas tú.
assignment-second = Empiezo yo.
assignment-private = Inténtalo las veces que quieras: solo tú ves tu tablero, y quienes administran ven tus resultados.
button-try-assignment = Intentarlo
refusal-assignment-gone = El plazo de esa tarea ya terminó.

report-heading = { $server ->
        [yes] **Informe de este servidor**
       *[no] **Informe de este canal**
    } · { $days ->
        [one] último día
       *[other] últimos { $days } días
    }
report-empty = Nadie terminó una partida, una lección ni un acertijo en ese tiempo.
report-players = **Quién jugó** (miembros: { $count }, partidas: { $games }): { $names }
report-beat-perfect = **Quién venció sin ayuda al nivel perfecto**
report-nobody-beat-perfect = Nadie ha vencido todavía sin ayuda al nivel perfecto.
report-winners = { $title } ({ $count }): { $names }
report-stumbles = **Dónde se escaparon más victorias**
report-stumble = { $title }: { $times ->
        [one] una vez
       *[other] { $times } veces
    }, a { $members } { $members ->
        [one] miembro
       *[other] miembros
    }.
refusal-report-too-large = Un informe abarca { $limit } partidas como máximo. Elige menos días, un solo canal o un solo juego.

reset-ratings-of-member = Esto borra la puntuación de { $member } en este servidor, y no se puede deshacer.
reset-ratings-of-server = Esto borra todas las puntuaciones de este servidor, y no se puede deshacer.
refusal-may-not-reset-ratings = Para borrar puntuaciones hace falta el permiso «Gestionar servidor».
button-confirm-reset = Sí, borrar
reset-ratings-done = Listo. El próximo duelo puntuado parte de 1500.
