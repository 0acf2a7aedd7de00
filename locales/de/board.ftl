## Players.

player-bot = ich
player-forgotten = ein früheres Mitglied

## Headings.

heading-casual = **{ $title }** · { $member } gegen mich ({ $level })
heading-duel = { $rated ->
        [yes] **{ $title }** · { $first } gegen { $second } (gewertet)
       *[no] **{ $title }** · { $first } gegen { $second }
    }
heading-match = **{ $title }** · { $first } gegen { $second } (gewertet, Partie { $number } von 2)
heading-arena-game = **{ $title }** · { $first } gegen { $second } (Arena)
heading-puzzle = **Rätsel**, Grad { $grade } · { $title } · { $member }
heading-daily = **Tagesrätsel** · { $title } · { $member }
heading-lesson = **{ $title }**, Lektion { $number } von { $lessons } · { $member }

## Above the table.

score-so-far = Bisher steht es { $first }:{ $second }.
match-return = { $leader } führt 1:0. Jetzt werden die Seiten getauscht.
puzzle-task = Du kannst von hier aus gewinnen, auch gegen mein bestes Spiel. Finde den Weg.
undone-alone = Zurückgenommen: Du bist wieder dran.
undone-by-consent = Einverstanden: { $name } nimmt den letzten eigenen Zug zurück.
undo-declined = Die Zugrücknahme ist abgelehnt, es geht also weiter.
undo-withdrawn = Die Bitte um Zugrücknahme ist zurückgezogen, es geht also weiter.
fresh-limit = Eine Nachricht zu diesem Zug kam vielleicht nicht an, darum läuft die Uhr von vorn.
time-back = Ich war eine Weile weg, darum bekommt dieser Zug die Zeit zurück.

## Below it.

prompt-choices = Du bist dran, { $name }: Nimm { $choices }.
prompt-plain = Du bist dran, { $name }.
prompt-tap-or-type = Tippe oder schreib etwa { $example }.
prompt-type = Du bist dran, { $name }: Schreib einen Zug wie { $example }.
misere-reminder = Wer zuletzt zieht, verliert.
time-runs-out = Die Zeit läuft { $when } ab.
clock-warning = { $name }, du bist dran: **{ $title }**.
lapse-warning = { $name }, du bist dran: **{ $title }** gegen { $opponent }. Zieht niemand, endet die Partie { $when } ohne Ergebnis.
cannot-post = Ich darf hier nichts posten, spiel also mit den Buttons.
cannot-post-remedy = Ein Admin kann mir die Berechtigung „{ $permission }“ geben.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden

## In a busy channel.

brief-start = { $name } **{ $title }**.
brief-your-move = Du bist dran.
brief-to-move = { $name } ist dran.

## Under a board.

menu-pick-move = Zug wählen
menu-pick-range = Bereich wählen
button-back = Zurück
button-hint = Tipp
button-next-hint = Nächster Tipp
button-skip = Überspringen
button-show-me = Zeig es mir
button-undo = Rückgängig
button-resign = Aufgeben
button-my-board = Mein Brett
started-in-private = Du hast hier eine Partie gegen ein Mitglied, darum ist diese privat. Tippe auf { $button }, um sie zu spielen.
which-game = { $games ->
        [one] Gilt der Zug für diese Partie?
       *[other] Für welche Partie gilt der Zug?
    }
which-game-by-reply = Antworte auf ein Brett, dann muss ich nicht fragen.
game-to-pick = { $number }. { $heading } · { $table }
button-game-to-pick = Partie { $number }
# In the dative, so it always follows "mit".
the-button = dem Button „{ $label }“

record-is-attached = Dieses Protokoll ist zu lang für eine Nachricht, darum kommt es als Datei.
rest-is-attached = Vollständig steht das in der angehängten Datei.
cannot-attach = Ich konnte die Datei nicht anhängen. Ein Admin kann mir die Berechtigung „Dateien anhängen“ geben.
file-was-refused = Discord hat die Datei dazu nicht angenommen.
answer-follows = Die Antwort kommt gleich in den Kanal.
