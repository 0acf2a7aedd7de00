bad-switch = Ein Schalter ist `on` oder `off`.
bad-prefix = Ein Präfix hat 1 bis 16 Buchstaben, Ziffern oder Zeichen aus `!?.,;$%&+=-` und beginnt mit einem Zeichen oder Buchstaben.
bad-finished-game = Diese Partie ist schon vorbei.
bad-level = Die Stufen sind `easy`, `medium`, `hard` und `perfect`.
bad-board = Das Brett ist `emoji` oder `plain`.
unclear-daily-needs-channel = Das Tagesrätsel erscheint in einem einzelnen Kanal. Stell es allein ein oder mit `scope:channel`.
bad-clock = Die Uhr geht von `30s` bis `3d` und braucht eine Einheit, etwa `uhr 2m`. Mit `off` ist sie aus.
bad-language = Die Sprache ist { $codes }.
bad-zone = Eine Zeitzone heißt nach einer Stadt, etwa `Europe/Berlin` oder `Europe/Vienna`.
