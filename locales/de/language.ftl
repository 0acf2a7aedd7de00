# This translation is model-written, and not yet reviewed by a native speaker.
#
# A kind of game is a "Spiel", one playing of it a "Partie", and two rated ones a "Match".
# A player whose gender is unknown is a "Seite", or "wer …".

language-name = Deutsch
language-on-discord = de
language-formats = de

percent = { $number }{ "\u00A0" }%
range = { $first } bis { $last }
# A span is in the dative, so it always follows "in", "mit" or "zwischen".
span-days = { $count } { $count ->
        [one] Tag
       *[other] Tagen
    }
span-hours = { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
span-minutes = { $count } { $count ->
        [one] Minute
       *[other] Minuten
    }
span-seconds = { $count } { $count ->
        [one] Sekunde
       *[other] Sekunden
    }
countdown = in { $span }
unnamed-member = jemand

quoted-huge-number = eine riesige Zahl
quoted-fraction = eine Kommazahl
quoted-symbol = ein Sonderzeichen
