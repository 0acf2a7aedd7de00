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
assignment-changed = Diese Aufgabe hat sich geändert. Bisherige Versuche zählen weiter.
assignment-withdrawn = **{ $title }** wurde zurückgezogen und zählt nicht mehr.
assignment-preview = Das ist eine Vorschau: Deine eigenen Versuche stehen in keiner Liste.
button-withdrawn = Zurückgezogen
button-withdraw = Zurückziehen
button-confirm-withdraw = Ja, zurückziehen
confirm-withdraw = **{ $title }** zurückziehen? Die Aufgabe verschwindet endgültig aus allen Listen und Summen. Ergebnisse, die damit wegfallen: { $count }.
confirm-withdraw-or-change = Um nur Termin oder Stufe zu ändern, stell sie unter demselben Namen noch einmal.
refusal-task-withdrawn = Diese Aufgabe wurde zurückgezogen und zählt nicht mehr.
refusal-task-names-no-game = Eine neue Aufgabe braucht ein Spiel oder einen Kurs. Um eine offene zu ändern, gib ihren Namen so an, wie er in { $tasks } steht.
refusal-task-cannot-be-won = Das könnte niemand gewinnen: { $first ->
        [yes] Wer anfängt
       *[no] Wer nicht anfängt
    }, kann den Sieg erzwingen, und auf dieser Stufe tue ich das immer. Gib der Klasse diese Seite.
refusal-task-has-been-tried = Eine Aufgabe dieses Namens wurde schon versucht, deshalb lassen sich nur Termin und Stufe ändern. Wähle einen anderen Namen, oder zieh sie in { $tasks } zurück.
refusal-too-many-tasks = Eine Klasse hat höchstens { $limit } Aufgaben im Jahr. Zieh eine in { $tasks } zurück.
refusal-try-is-over = Dieser Versuch bei **{ $title }** ist vorbei. Du kannst einen neuen beginnen.
refusal-lesson-is-over = Diese Lektion ist vorbei. Der Kurs geht dort weiter, wo du warst.
refusal-manager-is-no-pupil = Du leitest diese Klasse, deshalb zählst du nie mit.
button-try-assignment = Versuchen
refusal-assignment-gone = Diese Aufgabe ist abgelaufen.
refusal-due-out-of-range = Der Termin muss in der Zukunft liegen, höchstens ein Jahr nach dem Stellen der Aufgabe.
unclear-name-too-long = Ein Name hat höchstens { $limit } Zeichen.
unclear-course-with-terms = Stell entweder ein Spiel oder einen Kurs. Ein Kurs hat weder Stufe noch Seite.
button-progress = Fortschritt
progress-done-by = { $done } von { $pupils } fertig
progress-no-pupils = Die Klasse ist noch leer.
progress-stuck = Stecken fest
progress-aided = Mit Hilfe gelöst
progress-unaided = Gelöst ohne Tipp, Rücknahme oder Neuansatz
progress-at-try = { $number }. Versuch
progress-pupil = { $name } ({ $details })
progress-tries = { $count ->
        [one] 1 Versuch
       *[other] { $count } Versuche
    }
progress-lessons = { $passed } von { $lessons } Lektionen
progress-untried = Du hast es noch nicht versucht.
progress-own-open = Noch nicht gelöst
mark-done = gelöst
mark-with-help = mit Hilfe
mark-late = verspätet
mark-tried = versucht
mark-not-started = nicht begonnen
tasks-heading = Deine Aufgaben
task-due = fällig { $when }
task-overdue = überfällig
button-task = Nr. { $number }
tasks-of-class = Die Aufgaben der Klasse
tasks-none = Diese Klasse hat keine Aufgaben. Stell eine mit { $assign }.
menu-tasks = Aufgabe öffnen
button-newer = Neuere
button-older = Ältere
class-heading = Die Klasse · { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
class-added = **{ $name }** gehört jetzt zur Klasse.
class-removed = **{ $name }** zählt nicht mehr mit. Bei einer Wiederaufnahme sind die Ergebnisse wieder da.
class-others = Zählen nicht mit: { $names }
class-how = Zur Klasse gehört, wer hier im letzten Jahr gespielt, abgestimmt oder etwas versucht hat und den Kanal nicht verwaltet. Ändere das mit `aufnehmen` und `herausnehmen`.

report-heading = { $server ->
        [yes] **Dieser Server**
       *[no] **Diese Klasse**
    }
report-days = { $days ->
        [one] der letzte Tag
       *[other] die letzten { $days } Tage
    }
report-tasks = { $count ->
        [one] 1 Aufgabe
       *[other] { $count } Aufgaben
    }
report-games-kept-for = Partien reichen nur { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } zurück.
report-tasks-kept-for = Aufgaben reichen nur ein Jahr zurück.
report-empty = In dieser Zeit hat niemand eine Partie, eine Lektion oder ein Rätsel gespielt.
report-stuck = Stecken fest ({ $count }): { $names }
report-stuck-in-lesson = Am häufigsten hakt es bei Lektion { $number }.
report-earlier-tasks = Frühere Aufgaben: { $count }. `tage:365` zeigt sie.
report-more-in-files = In der Tabelle: { $count } weitere.
report-file-of-server = klassen
report-class = { $name } · Personen: { $pupils }, Partien: { $games }
report-not-started = Nicht begonnen ({ $count }): { $names }
report-commonest = Häufigster Fehler: { $wrong_move }
report-wrong-move = { $taken } nehmen ({ $times ->
        [one] einmal
       *[other] { $times }-mal
    }). { $table }
report-players = **{ $count } von { $pupils } haben gespielt** (Partien: { $games }): { $names }
report-stumbles = **Die häufigsten Fehler**
refusal-report-too-large = Ein Bericht umfasst höchstens { $games } Partien und { $marks } Ergebnisse. Wähle weniger Tage, eine Klasse oder ein Spiel.
sheet-name = Name
sheet-id = Discord-ID
sheet-markbook = Klassenliste
sheet-figures = Partien
sheet-class = Klasse
sheet-zone = Zeitzone
sheet-due = Fällig ({ $zone })
sheet-total-done = Gelöst insgesamt
sheet-total-with-help = Davon mit Hilfe
sheet-total-late = Davon verspätet
sheet-key = „Mit Hilfe“ heißt: Tipp, Rücknahme oder Neuansatz in der gewonnenen Partie. Hilfe von anderswo ist nicht zu sehen.
sheet-tasks-done = Gelöste Aufgaben
sheet-tries = Begonnene Versuche
sheet-games = Partien
sheet-wins = Siege
sheet-unaided-wins = Siege ohne Tipp, Rücknahme, Neuansatz
sheet-winning-positions = Gewinnstellungen
sheet-wins-thrown-away = Verschenkte Siege
sheet-lessons = Bestandene Lektionen
sheet-puzzles = Gelöste Rätsel
sheet-last-played = Zuletzt gespielt

reset-ratings-of-member = Das löscht die Wertung von { $member } auf diesem Server, und zwar endgültig.
reset-ratings-of-server = Das löscht alle Wertungen auf diesem Server, und zwar endgültig.
refusal-may-not-reset-ratings = Um Wertungen zu löschen, brauchst du die Berechtigung „Server verwalten“.
button-confirm-reset = Ja, löschen
reset-ratings-done = Erledigt. Das nächste gewertete Match beginnt bei 1500.
