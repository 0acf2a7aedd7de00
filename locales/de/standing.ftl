stats-none = { $member } hat noch keine Ergebnisse. Die erste Partie beginnt mit { $play }.
stats-heading = **Ergebnisse von** { $member }
stats-other-games = Andere Spiele
stats-won = { $won } von { $played } gewonnen
stats-legend = { $levels }: { $beaten } geschlagen, { $helped } mit Hilfe
stats-accuracy = Gewinnstellungen gehalten: **{ $share }**
stats-rating = Wertung hier: **{ $rating }** ({ $matches } { $matches ->
        [one] Match
       *[other] Matches
    })
stats-streak = Tagesserie: **{ $days }** (Rekord { $best })
stats-puzzles = Gelöste Rätsel: **{ $solved }** (Grad { $grade })
stats-rush = Bester Sprint: **{ $best }**
stats-rivalry = Deine Bilanz dagegen: **{ $won }–{ $lost }**
stats-lessons = Lektionen: **{ $passed }** von { $lessons }
leaderboard-nobody-yet = In dieser Rangliste steht hier noch niemand.
button-start-rush = Sprint starten

leaderboard-heading = **Rangliste**
leaderboard-empty = Hier hat noch niemand eine Wertung. Starte ein gewertetes Match mit { $challenge }.
leaderboard-rating = { $place } { $member } · **{ $rating }** ({ $matches } { $matches ->
        [one] Match
       *[other] Matches
    })
leaderboard-daily-heading = **Tagesrätsel dieser Woche**, in Punkten
leaderboard-daily-empty = Hier hat diese Woche noch niemand einen Punkt. Hol den ersten mit { $daily }.
leaderboard-rush-heading = **Beste Sprints**, nach gelösten Rätseln
leaderboard-rush-empty = Hier hat noch niemand im Sprint gepunktet. Starte einen mit { $rush }.
leaderboard-score = { $place } { $member } · **{ $score }**
leaderboard-own-place = Dein Platz: { $place } von { $ranked }.
leaderboard-provisional = Ein ? heißt: Die Wertung ist vorläufig, beruht auf wenigen Matches und steht hinter den anderen.

forget-warning = Das löscht deine Partien, Ergebnisse, Wertungen, Serie, Lektionen, Aufgaben und Stimmen auf allen Servern, und zwar endgültig. Laufende Partien enden; wer gegen dich gespielt hat, behält die eigenen Ergebnisse.
forget-by-typing = Wenn du das willst, schreib { $command }.
forget-by-tapping = Wenn du das willst, drück den Button.
button-confirm-forget = Ja, vergiss mich
forget-done = Erledigt. Ich habe alles gelöscht, was ich über dich wusste.
