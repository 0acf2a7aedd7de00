# Brazilian Portuguese. This translation is model-written, and not yet reviewed by a native speaker.
#
# CLDR's "one" includes 0 in Portuguese, so the singular is selected with [1]: "0 palitos".
# A "jogo" is a kind of game, a "partida" is one playing of it, and a "confronto" is a rated match.

language-name = Português (Brasil)
language-on-discord = pt-BR
language-formats = pt-BR

percent = { $number }%
range = { $first } a { $last }
span-days = { $count } { $count ->
        [1] dia
       *[other] dias
    }
span-hours = { $count } { $count ->
        [1] hora
       *[other] horas
    }
span-minutes = { $count } { $count ->
        [1] minuto
       *[other] minutos
    }
span-seconds = { $count } { $count ->
        [1] segundo
       *[other] segundos
    }
countdown = em { $span }
unnamed-member = alguém

quoted-huge-number = um número enorme
quoted-fraction = uma fração
quoted-symbol = um símbolo
