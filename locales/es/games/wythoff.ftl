word-wythoff = wythoff, juego de Wythoff
# Not "las dos" alone: "una de las dos" is everyday chat.
word-move-each = cada, cada una, cada uno, cada una de las, las dos filas, las 2 filas, arriba y abajo, cada lado

preset-wythoff = Juego de Wythoff
preset-wythoff-names = Nim de Wythoff

wythoff-rows-needed = El juego de Wythoff tiene dos filas, como en `wythoff 9 14`.
wythoff-where-from = Dime de dónde tomas, como en { $one } o { $both }.
wythoff-typed-both = tomo { $amount } de ambas

wythoff-title = Wythoff { $first } { $second }
wythoff-random-title = Wythoff al azar
wythoff-random-rule = Dos filas, distintas cada vez. Toma los que quieras de una, o la misma cantidad de ambas.
wythoff-rule = En cada turno tomas los palillos que quieras de una fila, o la misma cantidad de ambas.
wythoff-brief = una fila, o ambas por igual
wythoff-taken-from-both = { $amount } de cada fila
wythoff-choices = { $most ->
        [1] los que quieras de una fila, o 1 de ambas
       *[other] los que quieras de una fila, o hasta { $most } de ambas
    }
wythoff-both-rows = Ambas filas
wythoff-label-both = Ambas filas: tomar { $amount }

# A pair is "pareja", as "par" also means even.
wythoff-nudge = Piensa hacia atrás: ¿qué parejas de filas cortas no querrías tener delante?
wythoff-pairs-win = Gana quien deja una pareja clave, en cualquier orden: { $pairs }.
wythoff-pattern = { $misere ->
        [yes] Después de las dos primeras, cada una empieza por el menor número aún sin usar, y su diferencia es 1 más que la anterior.
       *[no] Cada una empieza por el menor número aún sin usar, y su diferencia es 1 más que la anterior.
    }
wythoff-can-reach-one = Desde { $pair } hay una pareja clave al alcance.
wythoff-is-on-one = { $pair } ya es clave.
wythoff-leaves = Así queda { $pair }, una pareja clave, y ninguna jugada lleva de una pareja clave a otra.
wythoff-golden-ratio = Para saber más: la diferencia ({ $gap }) por el número áureo, 1,618…, redondeada hacia abajo, da la fila menor ({ $smaller }).

## The course.

word-course-wythoff = wythoff, juego de Wythoff
course-wythoff-title = Juego de Wythoff
course-wythoff-ask-1 = Empezamos por el final de una partida. ¿Puedes ganar ya?
course-wythoff-tell-1 = En el Nim es seguro dejar filas iguales, pero aquí pierde al instante. Dejar una sola fila, también.
course-wythoff-ask-2 = ¿Qué puedes dejar para que cualquier jugada mía te dé filas iguales o una sola fila?
course-wythoff-tell-2 = Dejar **1-2** gana. Es la primera pareja clave.
course-wythoff-ask-3 = ¿Qué puedes dejarme para que tenga el mismo problema?
course-wythoff-tell-3 = Tomar de ambas mantiene la diferencia. Por eso, unas filas más largas se pueden reducir a 1-2 si su diferencia es 1, o si una tiene 1 o 2.
course-wythoff-ask-4 = Ahora no llegas a 1-2. ¿Qué puedes dejar para que yo tampoco llegue?
course-wythoff-tell-4 = **3-5** es la siguiente pareja clave: el menor número aún sin usar, y la siguiente diferencia.
course-wythoff-ask-5 = 1-2, 3-5: ¿qué pareja sigue, y cómo llegas a ella?
course-wythoff-tell-5 = Después vienen **4-7, 6-10, 8-13**. No hay dos que compartan número ni diferencia, así que ninguna jugada lleva de una a otra.
course-wythoff-ask-6 = Ahora, la partida entera, y esta vez no te aviso si te equivocas. Fíjate en la diferencia.
course-wythoff-tell-6 = La fila menor de una pareja es su diferencia por el **número áureo**, 1,618…, redondeada hacia abajo: con diferencia 5 sale 8-13.
