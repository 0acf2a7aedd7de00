stats-none = { $member } aún no tiene resultados. Para la primera partida basta con { $play }.
stats-heading = **Resultados de** { $member }
stats-other-games = Otros juegos
stats-won = { $won } de { $played } ganadas
stats-legend = { $levels }: { $beaten } vencido, { $helped } con ayuda
stats-accuracy = Posiciones ganadoras mantenidas: **{ $share }**
stats-rating = Puntuación aquí: **{ $rating }** ({ $matches } { $matches ->
        [one] duelo
       *[other] duelos
    })
stats-streak = Racha diaria: **{ $days }** (récord { $best })
stats-puzzles = Acertijos resueltos: **{ $solved }** (grado { $grade })
stats-lessons = Lecciones: **{ $passed }** de { $lessons }
leaderboard-nobody-yet = Aquí todavía no hay nadie en esta clasificación.
button-start-rush = Empezar un maratón
stats-rush = Mejor maratón: **{ $best }**
stats-rivalry = Tu marcador en su contra: **{ $won }–{ $lost }**

leaderboard-heading = **Clasificación**
leaderboard-empty = Aquí nadie tiene puntuación todavía. Empieza un duelo puntuado con { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] duelo
       *[other] duelos
    })
leaderboard-daily-heading = **Acertijos de esta semana**, en puntos
leaderboard-daily-empty = Nadie tiene puntos aquí esta semana. Consigue el primero con { $daily }.
leaderboard-rush-heading = **Mejores maratones**, en acertijos resueltos
leaderboard-rush-empty = Aquí nadie tiene aciertos en un maratón todavía. Empieza uno con { $rush }.
leaderboard-score = { $place } { $member } · **{ $score }**
leaderboard-own-place = Tu puesto: { $place } de { $ranked }.
leaderboard-provisional = El signo ? marca una puntuación provisional, que se basa en pocos duelos y va después de las demás.

forget-warning = Esto borra tus partidas, resultados, puntuaciones, racha, lecciones, tareas y votos en todos los servidores, y no se puede deshacer. Tus partidas en curso terminan, y tus rivales conservan sus resultados.
forget-by-typing = Para continuar, escribe { $command }.
forget-by-tapping = Para continuar, usa el botón.
button-confirm-forget = Sí, olvídame
forget-done = Listo. Borré todo lo que sabía de ti.
