assignment-heading = Aufgabe
assignment-goal = Besiege mich: **{ $title }** ({ $level }).
assignment-course = Bestehe die { $lessons } Lektionen im Kurs **{ $title }**.
assignment-course-title = Kurs: { $title }
assignment-due = Fällig: { $when }
assignment-done = Du hast die Aufgabe gelöst.
assignment-winning-side = Du bekommst die Seite, die gewinnen kann.
assignment-first = Du fängst an.
assignment-second = Ich fange an.
assignment-private = Versuch es, so oft du magst: Dein Brett siehst nur du, deine Ergebnisse sehen die Admins.
button-try-assignment = Versuchen
refusal-assignment-gone = Diese Aufgabe ist abgelaufen.
refusal-due-out-of-range = Der Termin muss in der Zukunft liegen, höchstens ein Jahr entfernt.
unclear-name-too-long = Ein Name hat höchstens { $limit } Zeichen.
unclear-course-with-terms = Stell entweder ein Spiel oder einen Kurs. Ein Kurs hat weder Stufe noch Seite.
button-progress = Fortschritt
progress-nobody = Noch hat es niemand versucht.
progress-open = Noch nicht gelöst
progress-aided = Mit Hilfe gelöst
progress-unaided = Ohne Hilfe gelöst
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 Versuch
       *[other] { $count } Versuche
    }
progress-lessons = { $passed } von { $lessons } Lektionen
progress-late = verspätet
progress-untried = Du hast es noch nicht versucht.
progress-own-open = Noch nicht gelöst ({ $details }).
progress-own-done = { $unaided ->
        [yes] Ohne Hilfe gelöst ({ $details }).
       *[no] Mit Hilfe gelöst ({ $details }).
    }
tasks-heading = Deine Aufgaben
task-due = fällig { $when }
task-overdue = überfällig
button-task = Nr. { $number }

report-heading = { $server ->
        [yes] **Bericht über diesen Server**
       *[no] **Bericht über diesen Kanal**
    } · { $days ->
        [one] der letzte Tag
       *[other] die letzten { $days } Tage
    }
report-empty = In dieser Zeit hat niemand eine Partie, eine Lektion oder ein Rätsel gespielt.
report-task = **{ $title }** · { $done } von { $pupils } gelöst
report-done = Gelöst ({ $unaided } ohne Hilfe): { $names }
report-stuck = Stecken fest ({ $count }): { $names }
report-stuck-at = Am häufigsten geht es hier schief: { $table }
report-stuck-in-lesson = Am häufigsten hakt es bei Lektion { $number }.
report-earlier-tasks = Frühere Aufgaben, in der Tabelle: { $count }.
report-players = **Wer gespielt hat** (Mitglieder: { $count }, Partien: { $games }): { $names }
report-beat-perfect = **Wer „perfekt“ ohne Hilfe geschlagen hat**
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
sheet-pupils = Klasse
sheet-tasks = Aufgaben
sheet-name = Name
sheet-id = Discord-ID
sheet-tasks-done = Gelöste Aufgaben
sheet-tries = Versuche
sheet-games = Partien
sheet-wins = Siege
sheet-unaided-wins = Siege ohne Hilfe
sheet-winning-positions = Gewinnstellungen
sheet-wins-thrown-away = Verschenkte Siege
sheet-lessons = Bestandene Lektionen
sheet-puzzles = Gelöste Rätsel
sheet-last-played = Zuletzt gespielt (UTC)
sheet-done = Gelöst (UTC)
sheet-unaided = Ohne Hilfe
sheet-late = Verspätet

reset-ratings-of-member = Das löscht die Wertung von { $member } auf diesem Server, und zwar endgültig.
reset-ratings-of-server = Das löscht alle Wertungen auf diesem Server, und zwar endgültig.
refusal-may-not-reset-ratings = Um Wertungen zu löschen, brauchst du die Berechtigung „Server verwalten“.
button-confirm-reset = Ja, löschen
reset-ratings-done = Erledigt. Das nächste gewertete Match beginnt bei 1500.
