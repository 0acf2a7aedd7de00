daily-done = Du hast das heutige Rätsel gelöst.
daily-streak = Tagesrätsel-Serie: **{ $days } { $days ->
        [one] Tag
       *[other] Tage
    }** (Rekord: { $best }).
daily-solvers = { $count ->
        [one] Bisher hat es { $count } Person gelöst.
       *[other] Bisher haben es { $count } Personen gelöst.
    }
daily-next = Das nächste kommt { $when }.
daily-post-heading = Das Rätsel des Tages
daily-post-task = Eine Stellung für alle, und du kannst sie gewinnen. Dein Brett siehst nur du.
daily-post-solvers = Gestern gelöst ({ $count }): { $names }
button-share = Teilen
daily-shared-unaided = { $member } hat das heutige **Tagesrätsel** im ersten Versuch und ohne Tipps gelöst.
daily-shared-aided = { $member } hat das heutige **Tagesrätsel** gelöst und dafür { $help } genutzt.
refusal-nothing-to-share = Löse erst das heutige Rätsel, dann kannst du es teilen.
refusal-daily-unsolved = Das würde das Tagesrätsel verraten, löse es also erst selbst. Wenn du nicht weiterkommst, gibt es dort Tipps.
refusal-daily-is-secret = Das würde das Tagesrätsel verraten, darum sage ich im Kanal nichts dazu. Frag mich per Direktnachricht.
refusal-daily-cannot-be-set = Das ist das Tagesrätsel, und das lösen alle privat. Wähle ein anderes Spiel.

heading-rush = **Rätselsprint** · gelöst: { $solved }, Fehler: { $misses } von { $most } · { $title } · { $member }
rush-task = Finde den Gewinnzug.
rush-right = **Richtig.**
rush-missed = **Daneben.** Der Gewinnzug war, { $taken } zu nehmen. { $why }
rush-over = Der Sprint ist vorbei, du hast **{ $solved }** gelöst.
rush-best = Dein Rekord ist { $best }.
rush-again = Noch einmal geht es mit { $rush }.
button-leaderboard = Rangliste
refusal-not-in-a-rush = Im Sprint gibt es keine Hilfe.
