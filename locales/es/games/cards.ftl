word-cards = cartas, carta, baraja, mazo, naipes
word-ask-cards = juego de cartas, el de las cartas, el de cartas
word-times = x
word-card-verb = juego, pongo, sumo, añado
word-target = hasta, a
word-no-repeat = sin repetir, sinrepetir, sin repeticiones
word-got-it = got it

preset-31 = Treinta y uno
preset-dudeney = 37 de Dudeney
preset-dudeney-names = sin repetir
preset-race = Carrera a 100
preset-race-names = carrera, la carrera

cards-deck-needed = Una baraja necesita sus valores y una meta, como en `cartas 1-6 x4 hasta 31`.
cards-take-in-deck = `tomando` va con palillos, como en `palillos 31 tomando 1-6`; una baraja ya tiene los valores de sus cartas.
word-condition-joint = y
word-condition-not = no, ningún, ninguna, ninguno, sin
word-condition-gone = agotado, agotados, agotada, agotadas, acabado, acabaron, agotaron
word-condition-each = cada, cada uno, cada una
word-condition-filler = se, ha, han, está, están, los, las, queda, quedan, quede, queden, hay, aún, todavía, ya, al menos, por lo menos, de, valor, en la baraja, s, algún, alguna
condition-several = al menos { $count } cartas de valor { $card }
condition-gone = { $card ->
        [1] ningún as
       *[other] ningún { $card }
    }
condition-of-each = al menos { $count } de cada carta
condition-example = queda { $card }
condition-needs-deck = Una condición habla de las cartas que quedan, así que necesita una baraja que se agote, como `31`.
condition-no-such-card = La condición nombra una carta que esta baraja no tiene. Sus valores son { $values }.
cards-no-repeat-with-copies = `sin repetir` necesita cartas que no se agoten, como en `cartas 1-6 hasta 31 sin repetir`.
cards-value-limit = Las cartas valen de 1 a 10.
cards-copies-limit = Una baraja tiene de 1 a 1000 copias de cada carta.
cards-target-limit = La meta va de 1 a 1000.
cards-combinations-limit = Una baraja admite 10 millones de combinaciones como máximo, así que usa menos valores o copias.

cards-ace-face = A
cards-one = { $value ->
        [1] un as
       *[other] un { $value }
    }
cards-all = { $value ->
        [1] ases
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
       *[10] dieces
    }

cards-have-no-rows = Este juego tiene cartas, no filas.
cards-no-such-card = Esa carta no existe.
cards-those-are-gone = Ya no quedan de esas cartas.
cards-gone = Ya no quedan { $cards }.
cards-just-taken = La última carta fue { $card }, y no se puede repetir.
cards-would-pass = El total pasaría de la meta.
cards-past-target = Con { $card } llegarías a { $total }, y no puedes pasar de { $target }.

cards-title = Cartas { $values } hasta { $target }
cards-title-limited = Cartas { $values } ×{ $copies } hasta { $target }
cards-title-no-repeat = Cartas { $values } hasta { $target }, sin repetir
cards-random-title = Cartas al azar
cards-random-rule = Una baraja pequeña y una meta, distintas cada vez. En cada turno sumas una carta al total común. Quien toma la última que cabe gana; en misère, pierde.
thirty-one-random-title = Treinta y uno al azar
thirty-one-random-rule = Treinta y uno, con las primeras cartas al azar. En cada turno sumas una carta al total, que no puede pasar de 31.
dudeney-random-title = 37 de Dudeney al azar
dudeney-random-rule = Las primeras cartas salen al azar. En cada turno sumas de 1 a 5 al total, hasta 37, pero nunca lo que se acaba de sumar.
race-random-title = Carrera al azar
race-random-rule = Una carrera a una meta de 40 a 120, distinta cada vez. En cada turno sumas de 1 a 10 al total.
cards-rule = { $misere ->
        [yes] En cada turno sumas una carta al total común, sin pasar de { $target }. Quien toma la última que cabe **pierde**.
       *[no] En cada turno sumas una carta al total común. Gana quien llega a { $target } o toma la última que cabe.
    }
cards-brief = { $no_repeat ->
        [yes] suma hasta { $target }, sin repetir
       *[no] suma hasta { $target }
    }
cards-rule-no-repeat = No puedes repetir la carta que se acaba de tomar.
cards-ace-counts-one = El as vale 1.
cards-are-shared = Las cartas son de ambos, y la que se toma ya no vuelve.
cards-never-run-out = (nunca se agotan)
cards-heading-card = Carta
cards-heading-left = Quedan
cards-total = Total: **{ $total }** de { $target }.
cards-figure = { $total } de { $target }
cards-barred = En este turno no se puede tomar { $card }.
cards-stock = Cartas que quedan: { $stock }.
cards-told = { $role ->
        [bot] Yo tomo { $card } y llego a { $total }.
        [you] Tomas { $card } y llegas a { $total }.
       *[member] { $name } toma { $card } y llega a { $total }.
    }
cards-end-exact = { $misere ->
        [yes] Esa carta suma justo { $target }, y en misère eso pierde.
       *[no] Esa carta suma justo { $target }.
    }
cards-end-short = { $misere ->
        [yes] Ya no cabe ninguna carta sin pasar de { $target }, y en misère la última pierde.
       *[no] Ya no cabe ninguna carta sin pasar de { $target }.
    }
cards-end-barred = { $misere ->
        [yes] Solo cabría { $card }, pero no se puede repetir, y en misère la última carta pierde.
       *[no] Solo cabría { $card }, pero no se puede repetir.
    }

totals-nudge = Piensa hacia atrás desde la meta, y fíjate en qué cartas se están agotando.
totals-nudge-add-up = Suma las cartas que quedan.
totals-win = Gana quien deja un total clave: { $keys }.
totals-is-on-one = El total es { $total }, que ya es un total clave.
totals-can-reach-one = El total es { $total }, así que hay un total clave al alcance.
totals-if-endless = Si las cartas no se agotaran, habría que dejar los totales clave: { $keys }.
totals-hold = Aquí el { $total } funciona, y la carta que lleva a él está en la mesa (hay { $left }).
totals-mislead = Aquí engañan: con { $card } se llega a { $total }, pero se pierde.
totals-card-gone = Pero ya no quedan { $cards } para llegar a { $total }.
totals-on-one-that-fails = La partida está en un total clave, pero no funciona con las cartas que quedan.
totals-on-one-that-holds = La partida está en un total clave, y funciona.
totals-look-for-shortage = Busca una carta que le vaya a faltar al otro lado.
totals-stops-on-key = Así se llega a { $total }, un total clave.
totals-stops-on-key-that-holds = Así se llega a { $total }, un total clave que funciona con las cartas que quedan.
totals-stops-off-key = Así se llega a { $total }, que no es clave, y aun así gana.
totals-could-go = Desde ahí las cartas podrían ser { $line }, empezando por la respuesta.
race-rule = { $misere ->
        [yes] En cada turno sumas un número al total común, sin pasar de { $target }. Quien suma el último que cabe **pierde**.
       *[no] En cada turno sumas un número al total común. Gana quien llega a { $target } o suma el último que cabe.
    }
totals-gone-already = Ya no quedan { $cards } para llegar a un total clave.
totals-run-out-after = Quien sigue los totales clave se queda sin { $cards }: desde { $from } toma { $theirs }, le responden con { $answers }, y en { $total } ya no queda ninguno.
totals-run-out-later = Quien sigue los totales clave se queda sin { $cards } antes del final.
totals-cards-run-out = Los { $cards } se agotan, así que la carta que suma { $total } es la última.
totals-all-fit = Todas las cartas que quedan caben, así que se toman todas y solo importa cuántas son. { $is_odd ->
        [yes] { $count } es **impar**: la última es para quien mueve.
       *[no] { $count } es **par**: la última es para el otro lado.
    }
totals-leaves-all-to-take = { $misere ->
        [yes] Deja un número impar de cartas ({ $count }), y todas caben, así que la última es para el otro lado.
       *[no] Deja un número par de cartas ({ $count }), y todas caben, así que la última vuelve al mismo lado.
    }

## Decks with no repeats.

no-repeat-nudge = Piensa hacia atrás desde la meta, y fíjate en qué carta bloquearías con la tuya.
no-repeat-keys = Gana quien deja un total clave, con la carta que sea: { $keys }.
no-repeat-look-for-bar = No se llega a ningún total clave, así que busca una carta que gane porque no se puede repetir.
no-repeat-win-is-barred = Aquí solo ganaría { $card }, y no se puede repetir.
no-repeat-all-lose = Aquí pierden todas las cartas permitidas.
no-repeat-bars = Así se llega a { $total } y no se puede responder con { $card }, la única carta que ganaría desde ahí.
no-repeat-stops = Así se llega a { $total }, y desde ahí pierden todas las cartas permitidas.
