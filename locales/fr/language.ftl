# This translation is model-written, and not yet reviewed by a native speaker.
# It says "tu". A no-break space (U+00A0) goes before : ; ! ? and %, and between thousands.

language-name = Français
language-on-discord = fr
language-formats = fr

percent = { $number } %
range = { $first } à { $last }
span-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
span-hours = { $count } { $count ->
        [one] heure
       *[other] heures
    }
span-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
span-seconds = { $count } { $count ->
        [one] seconde
       *[other] secondes
    }
countdown = dans { $span }
unnamed-member = quelqu'un

quoted-huge-number = un nombre énorme
quoted-fraction = un nombre à virgule
quoted-symbol = un symbole
