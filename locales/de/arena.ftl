## What the channel sees.

arena-heading = **Arena** · { $title }
arena-ends = endet { $when }
arena-terms = Gewinne in { $length } so oft du kannst, mit { $clock } pro Zug und ohne Tipps. Ein Sieg bringt 2 Punkte, oder 3 mit der Seite, die verlieren sollte.
arena-join-by-typing = Mit { $join } bist du dabei. Wer die Arena eröffnet hat, gibt mit { $start } den Startschuss.
arena-join-by-tapping = Drück „Mitmachen“, um dabei zu sein. Wer die Arena eröffnet hat, drückt „Starten“.
arena-joined = { $count ->
        [0] Noch ist niemand dabei.
       *[other] Bisher dabei ({ $count }): { $names }
    }
arena-in-the-way = In diesem Kanal gibt es schon eine Arena.
arena-started = Es geht los, und { $players } sind dabei. Wer später kommt, kann noch mitmachen.
arena-started-short = Es geht los, und die erste Partie beginnt, sobald zwei dabei sind.
arena-resumed = Ich wurde neu gestartet, und alle Partien gehen weiter. Mit „Mein Brett“ bekommst du deine zurück.
arena-pairing = { $first } fängt gegen { $second } an.
arena-ends-solo-game = Damit endet eine laufende Partie gegen mich.
arena-points = Das bringt { $points } Punkte.
arena-no-points = Das bringt keine Punkte, weil die Gegenseite nie gezogen hat.
arena-boards-are-private = In einer so großen Arena sind die Bretter privat. Tippe auf { $button }, um deinen Partien zu folgen. Geschriebene Züge zählen weiterhin.
arena-table-note = { $players } sind dabei. Diese Liste hält sich aktuell, und dein Brett zeigt deinen Platz.
arena-standings-come-here = Nach dem ersten Ergebnis steht hier die Tabelle.
arena-kicked = { $member } ist aus dieser Arena ausgeschlossen.
arena-paused = { $member } pausiert bis zum nächsten „Mitmachen“.
arena-playing-elsewhere = Ohne Partie, bis das gewertete Match oder die Arena-Partie in einem anderen Kanal vorbei ist: { $names }.
arena-line = { $place } { $member } · **{ $points }** ({ $won } von { $played } gewonnen)
arena-ended = Die Arena ist vorbei
button-new-arena = Neue Arena
arena-none-yet = In diesem Kanal gibt es keine frühere Arena.
button-more-standings = Mehr
arena-called-off = Die Arena (**{ $title }**) wurde geschlossen, ohne zu beginnen.
void-arena-over = Die Arena war vorher zu Ende, also zählt die Partie nicht.
void-kicked = Jemand wurde aus der Arena ausgeschlossen, also zählt die Partie nicht.

## A player's own board.

seat-outside = { $member }, du bist in dieser Arena nicht dabei.
seat-waiting-for-start = { $member }, du bist dabei. Die Arena hat noch nicht begonnen.
seat-waiting-for-opponent = { $member }, du bist dabei und spielst, sobald jemand frei ist.
seat-playing-elsewhere = { $member }, du bist dabei und spielst, sobald dein gewertetes Match oder deine Arena-Partie in einem anderen Kanal vorbei ist.
seat-staying = { $member }, du bist dabei und bekommst nach dieser Partie die nächste.
seat-leaving = { $member }, das ist deine letzte Partie, bis du wieder mitmachst.
seat-paused = { $member }, du pausierst und behältst deine Punkte. Mit „Mitmachen“ geht es weiter.
seat-updates-itself = Deine Partien erscheinen in dieser Nachricht.
seat-place = Deine Punkte: **{ $points }**. Dein Platz: { $place } von { $players }.
seat-new-game = **Neue Partie** gegen { $opponent }.
seat-game = Du spielst gegen { $opponent }.
seat-opponent-to-move = { $opponent } ist dran.
seat-closed = Die Arena ist vorbei. Das Ergebnis steht im Kanal.

## Refusals.

refusal-in-arena = { $member } spielt in der Arena dieses Kanals und muss erst mit { $leave } aussteigen.
refusal-not-in-arena = Du bist in dieser Arena nicht dabei. Mit { $join } steigst du ein.
refusal-not-an-entrant = { $member } ist in dieser Arena nicht dabei.
refusal-was-kicked = Du wurdest aus dieser Arena ausgeschlossen und kannst nicht wieder mitmachen.
refusal-between-arena-games = Du hast gerade keine Partie. Die nächste beginnt, sobald jemand frei ist.
refusal-no-arena = Hier gibt es keine Arena.
arena-open-one = Eröffne eine mit { $arena }.
refusal-arena-gone = Diese Arena ist vorbei.
refusal-arena-under-way = Die Arena hat schon begonnen.
refusal-arena-full = Diese Arena ist mit { $limit } Leuten voll.
refusal-arena-length = Eine Arena dauert zwischen { $shortest } und { $longest }.
refusal-arena-needs-clock = Eine Arena braucht eine Uhr, damit niemand die anderen aufhält.
refusal-not-organiser = Eine Arena leiten kann nur, wer sie eröffnet hat, oder ein Admin mit `/nim-arena`.
