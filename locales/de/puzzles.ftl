daily-done = Du hast die heutige Leiter geschafft.
rung-task = { $is_first ->
        [yes] **Sprosse { $number } von { $rungs }.** Genau ein Zug gewinnt, und du hast einen Versuch.
       *[no] **Sprosse { $number } von { $rungs }.** Welcher Zug gewinnt?
    }
daily-secret = Das Geheimnis von { $title }, an der obersten Sprosse:
streak-of-a-week = Eine ganze Woche!
streak-of-a-month = Ein ganzer Monat!
streak-of-a-hundred = Hundert Tage!
daily-streak = Tagesrätsel-Serie: **{ $days } { $days ->
        [one] Tag
       *[other] Tage
    }** (Rekord: { $best }).
daily-next = Das nächste kommt { $when }.
daily-post-heading = Tagesrätsel { $number }
daily-post-task = Fünf Stellungen, je ein Versuch. Dein Brett siehst nur du.
daily-post-yesterday = Gestern dabei: { $count }. Richtig je Sprosse: **{ $right }**
daily-post-winners = Vorige Woche vorn, mit { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }: { $names }
daily-shared = { $member } hat im heutigen Tagesrätsel **{ $right } von { $rungs }** geschafft.
button-share = Teilen
refusal-nothing-to-share = Steig erst die heutige Leiter zu Ende, dann kannst du sie teilen.
refusal-ladder-closed = Diese Leiter wurde am Ende ihres Tages geschlossen. Die heutige ist offen.
refusal-daily-unsolved = Das würde das heutige Rätsel verraten, also spiel erst seine fünf Stellungen.
refusal-no-hint-for-one-try = Hier gibt es keine Tipps. Du hast einen Versuch, dann zeige ich die Lösung.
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
leaderboard-streak = { $days } { $days ->
        [one] Tag
       *[other] Tage
    }
stats-weeks-won = Gewonnene Wochen: **{ $weeks_won }**
stats-arenas-won = Gewonnene Arenen: **{ $arenas_won }**
