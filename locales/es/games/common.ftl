# "cojo" and "coger" are understood but never shown, as they are vulgar in much of Latin America.
word-move-take = tomo, tomar, toma, quito, quitar, quita, saco, sacar, saca, retiro, retirar, agarro, me llevo, cojo, coger, mi jugada es
word-loose-verb = elijo, escojo, juego, pongo, sumo, añado, robo, elimino, quiero, tomaré, quitaré, sacaré, tomé, quité, saqué, vacío, vaciar, limpio, voy con, menos, tiro un, echo, vacío la, voy a por, le doy al
word-no-move = no, nunca, o, por qué, siempre, ayer, la última vez, debí, debería haber, si tú, eres
word-move-leave = dejo, dejar, dejando, te dejo, lo dejo en, la dejo en, dejo en, bajo a, lo bajo a, me paro en, paro en, me planto en
word-move-aim = llego a, subo a, me quedo en, quedan, queda, quedando, para llegar a, a que queden, bajo la de, que queden, todas menos, todos menos, que quede, te quedan, se queda en, llegamos a, subimos a, bajamos a, reduzco
word-left-over = restantes
word-then = entonces, pues, esta vez
word-couple = un par, un par de
word-at-most = hasta, como máximo
word-holding = de, con, que tiene
word-largest = grande, más grande, mayor, más larga, larga, largo
word-smallest = pequeña, pequeño, más pequeña, más pequeño, menor, más corta, chica, corta, corto, más chica, chico
word-that-one = uno
word-before-a-time = en, a las, a la, hasta las, sobre las, son las, entre las, para las
move-cannot-leave = Ninguna jugada deja eso.
word-move-row = fila, montón, hilera, fila número, f
word-move-from = de, del, en
# Not "de" alone: "2 de 3" is how people ask for the best of three.
word-move-from-number = de la
word-move-matches = palillo, palillos, palito, palitos, cerilla, cerillas, cerillo, cerillos, fósforo, fósforos, perla, perlas
word-move-both = ambas, ambos, las dos, los dos
# Not "me": "me uno" means "I'm in".
word-lead-in = yo, voy a, vale, bueno, pues, entonces
word-aside = mmm, mm, eh, em, jaja, jajaja, jeje, sí, va, venga, dale, a ver, solo, solito, sola, nada más, nomás, quizá, quizás, tal vez, creo, creo que, supongo, digamos, para mí, ahora, otra vez, gracias, te toca, tu turno, van, son, hacen, suman, total, así, con, voy, voy por, pruebo, ni modo, pero, no sé, perdón, aquí, justo, ahí, ahí va, anda, listo, xd
word-particle = más
word-more = más, otros, otras
word-other-units = segundo, semana, semanas, mes, meses, año, años, vez, veces, punto, puntos, partida, partidas, euros, pesos, personas
word-the = el, la, los, las, la carta
word-article = un, una, otro, otra
word-ace = as
# "un" and "una" are here and not among the counts, so that they are 1 in a move and chat alone.
word-ace-letter = a
word-all = todo, todos, toda, todas, todos los, todas las, resto, lo que queda
word-whole = entera, entero, completa
word-top = de arriba, superior, arriba
word-middle = del medio, de en medio, del centro, central, medio, en medio, centrales
word-bottom = de abajo, inferior, abajo
word-left = izquierda, izquierdo, izq
word-right = derecha, derecho, der
word-last = última, último, últimos, últimas, por el final, desde el final
word-last-but-one = penúltimo, penúltima
word-among-bearings = a, del todo, más, hasta, desde, por, empezando, contando, lado, extremo, punta, hacia
word-move-most = máximo, carta más alta, la más alta
word-move-half = mitad
# Not "o": "fila 1 o 2" is no move.
word-ordinal-suffix = a, ra, era, er, da, do, ta, to, ma, va, na
word-counts = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte
word-ordinals = primera/primer/primero/primeros/primeras, segunda/segundo, tercera/tercer/tercero, cuarta/cuarto, quinta/quinto, sexta/sexto, séptima/séptimo, octava/octavo, novena/noveno, décima/décimo

word-misere = misère
word-after = tras, después de
word-amounts = tomando, tomar, quitando
word-moves = jugada, jugadas
word-list-joint = o, u, y
word-random = al azar, azar, aleatorio, aleatoria, aleatorias
word-mixed = variado, variados, juegos variados
word-answer-filler = dejo, te dejo, dejar, dejarte, paro en, me paro en, me quedo en, parar en, en, es, son, creo que, los, grupos de, columna, de, total, par, sueltos
word-answer-plurals = unos/ases, doses, treses, cuatros, cincos, seises
word-answer-me = yo, yo mismo, yo misma
word-answer-you = el bot, tú, vos

typed-take = tomo { $amount }
typed-take-in-row = fila { $row } tomo { $amount }

told-take = { $role ->
        [bot] Yo tomo { $taken }.
        [you] Tomas { $taken }.
       *[member] { $name } toma { $taken }.
    }
label-take = Tomar { $taken }
goal-last-move = { $misere ->
        [yes] Quien hace la última jugada **pierde**.
       *[no] Quien hace la última jugada gana.
    }
rules-no-passing = No se puede pasar el turno.

## Titles.

title-misere = { $title }, misère
title-after = { $title } tras { $moves }
title-after-many = { $title } tras { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
mixed-title = Juegos variados
mixed-rule = Una posición nueva de cualquiera de los juegos, que se sortea al empezar. El primer tablero explica la regla.

## Descriptions that cannot be read.

game-empty = Dime un juego, como `31`, `13 palillos` o `filas 3 4 5`.
game-too-long = Un juego puede tener 100 000 caracteres como máximo.
game-unknown = No hay ningún juego llamado `{ $name }`.
game-unknown-near = No hay ningún juego llamado `{ $name }` (¿querías decir `{ $nearest }`?).
game-unexpected = `{ $found }` no encaja ahí.
game-title-without-moves = Ese título no incluye las jugadas. Escríbelas, como en `31 tras 3 4 3`, o cópialas de `record`.
game-unexpected-near = `{ $found }` no encaja ahí (¿querías decir `{ $nearest }`?).
game-backward-range = Escribe el intervalo de menor a mayor, como `1-3`.
game-no-first-move = Nadie podría hacer la primera jugada: hasta la más pequeña es demasiado grande.
game-random-with-details = `al azar` va con un juego que conozco por su nombre, como en `13 al azar` o `kayles al azar`, y con `misère`.
game-not-a-move = Una jugada se escribe así: `5`, `1:2`, `ambas:3`, `4-5` o `d3`.
game-illegal-move = La jugada { $number } (`{ $attempt }`) no está permitida.

## Moves that are not allowed.

move-not-in-this-game = Esa jugada no existe en este juego.
move-game-over = La partida ya terminó.
move-row-needed = Hay varias filas, así que escríbela como FILA:CANTIDAD.
move-no-such-row = Esa fila no existe.
move-no-such-amount = En este juego no existe esa cantidad o carta.
move-too-few = { $left ->
        [one] En la fila solo queda { $left }.
       *[other] En la fila solo quedan { $left }.
    }

## The coach, for any family.

why-last-move = Es la última jugada, y gana.
why-only-last-move = Así solo queda la última jugada, que pierde.
nudge-near-the-end = El final está cerca: una jugada puede decidirlo.
idea-win-at-once = Hay una jugada que termina la partida y la gana.
idea-leave-the-last-move = Hay una jugada que le deja al otro lado solo la última, que pierde.
idea-only-the-last-move = Aquí cualquier jugada es la última, y pierde.
search-no-rule = Ninguna de mis reglas sencillas cubre esta posición, así que probé todas las variantes.
search-refuted = Cada una de estas pierde ante la respuesta que sigue a su flecha: { $pairs }.
search-left = Hay respuesta para todo, como { $pairs }.
count-too-many-steps = Este juego es demasiado grande para contarlo: necesita más de 600 000 pasos.
count-overflow = Este juego es demasiado grande para contarlo: sus formas de jugar superan los 128 bits, unas 3 × 10³⁸.
