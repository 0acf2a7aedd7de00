# This translation is model-written, and not yet reviewed by a native speaker.
# It says "tú", and keeps to words that read well in both Spain and Latin America.
# Limits are written as 1000, since a typed 1.000 is read as a fraction.

language-name = Español
language-on-discord = es-ES es-419
language-formats = es

percent = { $number }{ "\u00A0" }%
range = de { $first } a { $last }
span-days = { $count } { $count ->
        [one] día
       *[other] días
    }
span-hours = { $count } { $count ->
        [one] hora
       *[other] horas
    }
span-minutes = { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
span-seconds = { $count } { $count ->
        [one] segundo
       *[other] segundos
    }
countdown = en { $span }
unnamed-member = alguien

quoted-huge-number = un número enorme
quoted-fraction = un decimal
quoted-symbol = un símbolo
