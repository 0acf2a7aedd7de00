stats-none = { $member } aún no tiene resultados. Para la primera partida basta con { $play }.
stats-heading = **Resultados de** { $member }
stats-game = **{ $title }**: { $results }
stats-other-games = Otros juegos
stats-against = { $won ->
        [0] contra { $opponent }, ganó 0 de { $played }
       *[other] contra { $opponent }, ganó { $won } de { $played } ({ $unaided } sin ayuda)
    }
stats-members = miembros
stats-accuracy = Posiciones ganadoras conservadas: **{ $share }** ({ $kept } de { $chances }).
stats-rating = Puntuación aquí: **{ $rating }** tras { $matches } { $matches ->
        [one] duelo
       *[other] duelos
    }{ $provisional ->
        [yes] , así que aún es provisional.
       *[no] .
    }
stats-puzzles = Acertijos resueltos: **{ $solved }**; va por el grado { $grade }.
stats-lessons = Lecciones superadas: **{ $passed }** de { $lessons }.
stats-rush = Mejor maratón: **{ $best }**.
stats-mastered = Victorias sin ayuda: { $games }.
stats-mastered-game = **{ $title }** en nivel { $level }
stats-rivalry = Tu marcador contra esta persona: **{ $won }–{ $lost }**.

leaderboard-heading = **Clasificación**
leaderboard-empty = Aquí nadie tiene puntuación todavía. Empieza un duelo puntuado con { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] duelo
       *[other] duelos
    })
leaderboard-daily-heading = **Rachas diarias**, en días
leaderboard-daily-empty = Aquí nadie tiene una racha todavía. Empieza una con { $daily }.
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
