assignment-heading = Tarea
assignment-goal = Gáname en **{ $title }** ({ $level }).
assignment-course = Supera las { $lessons } lecciones del curso **{ $title }**.
assignment-course-title = Curso: { $title }
assignment-due = Plazo: { $when }
assignment-done = Completaste la tarea.
assignment-winning-side = Te toca el lado que puede ganar.
assignment-first = Empiezas tú.
assignment-second = Empiezo yo.
assignment-private = Inténtalo las veces que quieras: solo tú ves tu tablero, y quienes administran ven tus resultados.
button-try-assignment = Intentarlo
refusal-assignment-gone = Esa tarea ya caducó.
refusal-due-out-of-range = El plazo tiene que estar en el futuro, y a menos de un año.
unclear-name-too-long = Un nombre tiene { $limit } caracteres como máximo.
unclear-course-with-terms = Asigna un juego o un curso, no los dos. Un curso no tiene nivel ni lado.
button-progress = Progreso
progress-nobody = Nadie la ha intentado todavía.
progress-open = Aún sin completar
progress-aided = Completada, con ayuda
progress-unaided = Completada sin ayuda
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 intento
       *[other] { $count } intentos
    }
progress-lessons = { $passed } de { $lessons } lecciones
progress-late = fuera de plazo
progress-untried = Aún no la has intentado.
progress-own-open = Aún sin completar ({ $details }).
progress-own-done = { $unaided ->
        [yes] Completada sin ayuda ({ $details }).
       *[no] Completada, con ayuda ({ $details }).
    }
tasks-heading = Tus tareas
task-due = vence { $when }
task-overdue = plazo vencido
button-task = Tarea { $number }

report-heading = { $server ->
        [yes] **Informe de este servidor**
       *[no] **Informe de este canal**
    } · { $days ->
        [one] último día
       *[other] últimos { $days } días
    }
report-empty = Nadie jugó una partida, una lección ni un acertijo en ese tiempo.
report-task = **{ $title }** · completada por { $done } de { $pupils }
report-done = Completada ({ $unaided } sin ayuda): { $names }
report-stuck = Sin lograrlo ({ $count }): { $names }
report-stuck-at = Donde más fallan: { $table }
report-stuck-in-lesson = Donde más se detienen es en la lección { $number }.
report-earlier-tasks = Tareas anteriores, en la hoja de cálculo: { $count }.
report-players = **Quién jugó** (miembros: { $count }, partidas: { $games }): { $names }
report-beat-perfect = **Quién venció sin ayuda al nivel perfecto**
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
sheet-pupils = Estudiantes
sheet-tasks = Tareas
sheet-name = Nombre
sheet-id = Id de Discord
sheet-tasks-done = Tareas completadas
sheet-tries = Intentos
sheet-games = Partidas
sheet-wins = Victorias
sheet-unaided-wins = Victorias sin ayuda
sheet-winning-positions = Posiciones ganadoras
sheet-wins-thrown-away = Victorias perdidas
sheet-lessons = Lecciones superadas
sheet-puzzles = Acertijos resueltos
sheet-last-played = Última partida (UTC)
sheet-done = Completada (UTC)
sheet-unaided = Sin ayuda
sheet-late = Fuera de plazo

reset-ratings-of-member = Esto borra la puntuación de { $member } en este servidor, y no se puede deshacer.
reset-ratings-of-server = Esto borra todas las puntuaciones de este servidor, y no se puede deshacer.
refusal-may-not-reset-ratings = Para borrar puntuaciones hace falta el permiso «Gestionar servidor».
button-confirm-reset = Sí, borrar
reset-ratings-done = Listo. El próximo duelo puntuado parte de 1500.
