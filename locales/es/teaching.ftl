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
assignment-changed = Esta tarea cambió. Los intentos que ya hiciste siguen contando.
assignment-withdrawn = Se retiró **{ $title }**, y ya no cuenta.
assignment-preview = Es una vista previa: tus propios intentos no figuran en ninguna lista.
button-withdrawn = Retirada
button-withdraw = Retirar
button-confirm-withdraw = Sí, retirarla
confirm-withdraw = ¿Retirar **{ $title }**? Sale para siempre de todas las listas y totales. Estudiantes cuyos resultados se borran: { $count }.
confirm-withdraw-or-change = Para cambiar solo el plazo o el nivel, vuelve a asignarla con el mismo nombre.
refusal-task-withdrawn = Esa tarea se retiró, y ya no cuenta.
refusal-task-names-no-game = Una tarea nueva necesita un juego o un curso. Para cambiar una abierta, da su nombre tal como figura en { $tasks }.
refusal-task-cannot-be-won = Nadie podría ganar eso: { $first ->
        [yes] quien empieza
       *[no] quien juega segundo
    } puede forzar la victoria, y en ese nivel yo siempre lo hago. Dale ese lado a la clase.
refusal-task-has-been-tried = Ya hay intentos en una tarea con ese nombre, así que solo cambian su plazo y su nivel. Elige otro nombre, o retírala en { $tasks }.
refusal-too-many-tasks = Una clase tiene { $limit } tareas al año como máximo. Retira una en { $tasks }.
refusal-try-is-over = Ese intento de **{ $title }** ya terminó. Puedes empezar otro.
refusal-lesson-is-over = Esa lección ya terminó. El curso sigue donde lo dejaste.
refusal-manager-is-no-pupil = Tú gestionas esta clase, así que nunca cuentas en ella.
button-try-assignment = Intentarlo
refusal-assignment-gone = Esa tarea ya caducó.
refusal-due-out-of-range = El plazo tiene que estar en el futuro, y a menos de un año de cuando se asigna la tarea.
unclear-name-too-long = Un nombre tiene { $limit } caracteres como máximo.
unclear-course-with-terms = Asigna un juego o un curso, no los dos. Un curso no tiene nivel ni lado.
button-progress = Progreso
progress-done-by = { $done } de { $pupils } la hicieron
progress-no-pupils = La clase aún no tiene estudiantes.
progress-stuck = Sin lograrlo
progress-aided = Hecha con ayuda
progress-unaided = Hecha sin pistas, deshacer ni reintentar
progress-at-try = intento { $number }
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 intento
       *[other] { $count } intentos
    }
progress-lessons = { $passed } de { $lessons } lecciones
progress-untried = Aún no la has intentado.
progress-own-open = Aún sin completar
mark-done = hecha
mark-with-help = con ayuda
mark-late = tarde
mark-tried = intentada
mark-not-started = sin empezar
tasks-heading = Tus tareas
task-due = vence { $when }
task-overdue = plazo vencido
button-task = Tarea { $number }
tasks-of-class = Las tareas de la clase
tasks-none = Esta clase no tiene tareas. Asigna una con { $assign }.
menu-tasks = Abrir una tarea
button-newer = Más recientes
button-older = Más antiguas
class-heading = La clase · { $count ->
        [one] 1 estudiante
       *[other] { $count } estudiantes
    }
class-added = **{ $name }** ya está en la clase.
class-removed = **{ $name }** ya no cuenta. Si vuelve a la clase, vuelven sus resultados.
class-others = No cuentan: { $names }
class-how = Está en la clase quien jugó, votó o intentó algo aquí en el último año y no gestiona el canal. Cámbialo con `añadir` y `quitar`.

report-heading = { $server ->
        [yes] **Este servidor**
       *[no] **Esta clase**
    }
report-days = { $days ->
        [one] el último día
       *[other] los últimos { $days } días
    }
report-tasks = { $count ->
        [one] 1 tarea
       *[other] { $count } tareas
    }
report-games-kept-for = Las partidas solo abarcan { $days ->
        [one] un día
       *[other] { $days } días
    }.
report-tasks-kept-for = Las tareas solo abarcan un año.
report-empty = Nadie jugó una partida, una lección ni un acertijo en ese tiempo.
report-stuck = Sin lograrlo ({ $count }): { $names }
report-stuck-in-lesson = Donde más se detienen es en la lección { $number }.
report-earlier-tasks = Tareas anteriores: { $count }. `días:365` las añade.
report-more-in-files = La hoja de cálculo tiene { $count } más.
report-file-of-server = clases
report-class = { $name } · estudiantes: { $pupils }, partidas: { $games }
report-not-started = Sin empezar ({ $count }): { $names }
report-commonest = Error más común: { $wrong_move }
report-wrong-move = tomar { $taken } ({ $times ->
        [one] una vez
       *[other] { $times } veces
    }). { $table }
report-players = **Jugaron { $count } de { $pupils }** (partidas: { $games }): { $names }
report-stumbles = **Los errores más comunes**
refusal-report-too-large = Un informe abarca { $games } partidas y { $marks } resultados como máximo. Elige menos días, una sola clase o un solo juego.
sheet-name = Nombre
sheet-id = Id de Discord
sheet-markbook = Registro
sheet-figures = Partidas
sheet-class = Clase
sheet-zone = Zona horaria
sheet-due = Plazo ({ $zone })
sheet-total-done = Hechas en total
sheet-total-with-help = De ellas, con ayuda
sheet-total-late = De ellas, tarde
sheet-key = «Con ayuda» significa una pista, deshacer o reintentar en la partida ganada. La ayuda de fuera no se ve.
sheet-tasks-done = Tareas completadas
sheet-tries = Intentos empezados
sheet-games = Partidas
sheet-wins = Victorias
sheet-unaided-wins = Victorias sin pistas, deshacer ni reintentar
sheet-winning-positions = Posiciones ganadoras
sheet-wins-thrown-away = Victorias perdidas
sheet-lessons = Lecciones superadas
sheet-puzzles = Acertijos resueltos
sheet-last-played = Última partida

reset-ratings-of-member = Esto borra la puntuación de { $member } en este servidor, y no se puede deshacer.
reset-ratings-of-server = Esto borra todas las puntuaciones de este servidor, y no se puede deshacer.
refusal-may-not-reset-ratings = Para borrar puntuaciones hace falta el permiso «Gestionar servidor».
button-confirm-reset = Sí, borrar
reset-ratings-done = Listo. El próximo duelo puntuado parte de 1500.
