assignment-heading = **Aufgabe** · besiege mich: **{ $title }** ({ $level })
assignment-winning-side = Du bekommst die Seite, die gewinnen kann.
assignment-first = Du fängst an.
assignment-second = Ich fange an.
assignment-private = Versuch es, so oft du magst: Dein Brett siehst nur du, deine Ergebnisse sehen die Admins.
button-try-assignment = Versuchen
refusal-assignment-gone = Diese Aufgabe ist abgelaufen.

report-heading = { $server ->
        [yes] **Bericht über diesen Server**
       *[no] **Bericht über diesen Kanal**
    } · { $days ->
        [one] der letzte Tag
       *[other] die letzten { $days } Tage
    }
report-empty = In dieser Zeit hat niemand eine Partie, eine Lektion oder ein Rätsel beendet.
report-players = **Wer gespielt hat** (Mitglieder: { $count }, Partien: { $games }): { $names }
report-beat-perfect = **Wer „perfekt“ ohne Hilfe geschlagen hat**
report-nobody-beat-perfect = Noch hat niemand „perfekt“ ohne Hilfe geschlagen.
report-winners = { $title } ({ $count }): { $names }
report-stumbles = **Wo die meisten Siege verschenkt wurden**
report-stumble = { $title }: { $times ->
        [one] einmal
       *[other] { $times }-mal
    }, von { $members } { $members ->
        [one] Mitglied
       *[other] Mitgliedern
    }.
refusal-report-too-large = Ein Bericht umfasst höchstens { $limit } Partien. Wähle weniger Tage, einen Kanal oder ein Spiel.

reset-ratings-of-member = Das löscht die Wertung von { $member } auf diesem Server, und zwar endgültig.
reset-ratings-of-server = Das löscht alle Wertungen auf diesem Server, und zwar endgültig.
refusal-may-not-reset-ratings = Um Wertungen zu löschen, brauchst du die Berechtigung „Server verwalten“.
button-confirm-reset = Ja, löschen
reset-ratings-done = Erledigt. Das nächste gewertete Match beginnt bei 1500.
