word-rows = filas, fila, montones, montón, hileras, una fila de
word-matches = palillos, palillo, palitos, cerillas, cerillos, fósforos
word-nim = nim
word-amounts-squares = cuadrados
word-amounts-odd = impares, números impares
word-amounts-even = pares, números pares
word-amounts-powers = potencias de dos, potencias de 2
word-amounts-primes = primos, números primos
word-amounts-listed = con cantidades fijadas

preset-13 = 13 palillos
preset-13-names = trece, trece palillos, palillos, palitos
preset-nim = Nim clásico
preset-nim-names = Nim 3-4-5, clásico
preset-marienbad = Marienbad
preset-pearls = Perlas

rows-needed = Indica el tamaño de cada fila, como en `filas 3 4 5`.
rows-one-number-needed = `palillos` lleva un solo número, como en `palillos 21`; para varias filas, usa `filas 3 4 5`.
rows-amounts-needed = Escribe las cantidades después de `tomar`, como en `tomar 1-3`, `tomar 1,3,4` o `tomar cuadrados`.
rows-too-many = Un juego puede tener 10 filas como máximo.
rows-size-limit = Una fila tiene de 1 a 1000 palillos.
rows-amount-limit = Las cantidades van de 1 a 1000.

rows-numbered = { $count ->
        [1] Solo hay una fila.
       *[other] Las filas van de la 1 a la { $count }.
    }
rows-amount-not-allowed = Esa cantidad no está permitida.
rows-too-few = { $left ->
        [0] La fila está vacía.
        [one] En la fila solo queda { $left } palillo.
       *[other] En la fila solo quedan { $left } palillos.
    }
rows-too-few-in = { $left ->
        [0] La fila { $row } está vacía.
        [one] En la fila { $row } solo queda { $left } palillo.
       *[other] En la fila { $row } solo quedan { $left } palillos.
    }

rows-matches = { $count } { $count ->
        [one] palillo
       *[other] palillos
    }
rows-figure = { $count ->
        [one] Queda
       *[other] Quedan
    } { $count }
rows-title = Filas { $sizes }
rows-title-one = Una fila de { $size }
rows-title-amounts = { $table }, tomando { $amounts }
rows-random-title = Filas al azar
rows-random-rule = Tres o cuatro filas de 1 a 9 palillos, distintas cada vez. En cada turno tomas los que quieras de una fila. Quien toma el último gana; en misère, pierde.
matches-random-title = Palillos al azar
matches-random-rule = Una fila de 10 a 40 palillos, distinta cada vez. En cada turno tomas 1, 2 o 3. Quien toma el último gana; en misère, pierde.
rows-rule-any = { $several ->
        [yes] En cada turno tomas los palillos que quieras de una sola fila.
       *[no] En cada turno tomas los palillos que quieras.
    }
rows-brief = toma { $amounts }
rows-brief-any = { $several ->
        [yes] los que quieras de una fila
       *[no] toma los que quieras
    }
rows-rule-one = { $several ->
        [yes] En cada turno tomas 1 palillo de una fila.
       *[no] En cada turno tomas 1 palillo.
    }
rows-rule-amounts = { $several ->
        [yes] En cada turno tomas { $amounts } palillos de una sola fila.
       *[no] En cada turno tomas { $amounts } palillos.
    }
rows-goal = { $misere ->
        [yes] Quien toma el último palillo **pierde**.
       *[no] Quien toma el último palillo gana.
    }
rows-label = Fila { $row }
rows-left = { $count ->
        [one] Queda **{ $count } palillo**.
       *[other] Quedan **{ $count } palillos**.
    }
rows-in-one-line = Filas **{ $sizes }**.
rows-all-empty = Todas las filas están vacías.
rows-about-parts = Cada una indica las filas que no están vacías, en cualquier orden.
rows-taken-from = { $amount } de la fila { $row }
rows-choices = { $amounts } de una sola fila
rows-choices-any = los que quieras de una sola fila
rows-label-take = Fila { $row }: tomar { $amount }
rows-end-empty = { $misere ->
        [yes] Era el último palillo, y en misère eso pierde.
       *[no] Era el último palillo.
    }
rows-end-stuck = { $misere ->
        [yes] No quedan palillos suficientes para otra jugada, y en misère la última pierde.
       *[no] No quedan palillos suficientes para otra jugada.
    }

## One row.

keys-nudge = Piensa hacia atrás: ¿cuántos te gustaría dejar justo al final? ¿Y un turno antes?
keys-numbers-win = Gana quien deja un número clave: { $keys }.
keys-round = Van de { $round } en { $round }, porque siempre se puede responder de modo que las dos jugadas sumen { $round }.
keys-row-is-on-one = En la fila hay { $left }, que ya es un número clave.
keys-row-can-reach-one = En la fila hay { $left }, así que hay un número clave al alcance.
keys-leaves = Así se llega a { $left }, un número clave.
keys-leaves-with-round = Así se llega a { $left }, un número clave: quien lo deja puede hacer que cada ronda sume { $round }.

## Several rows.

columns-nudge = Busca una mesa equilibrada, en la que tengas respuesta para cada jugada.
columns-rounds-cancel = Las rondas de { $round } se anulan, así que las filas valen { $values }.
columns-play-like = Con estas cantidades, las filas equivalen a filas de Nim normal de { $values }.
columns-split = Separa cada fila en unos, doses, cuatros, etc.
columns-rule = Gana quien deja **todas las columnas pares**.
columns-rule-misere = { $sizes ->
        [yes] Gana quien deja **todas las columnas pares**, mientras en alguna fila queden 2 o más. Cuando ya no vaya a ser así, deja un número impar de palillos sueltos.
       *[no] Gana quien deja **todas las columnas pares**, mientras alguna fila valga 2 o más. Cuando ya no vaya a ser así, deja un número impar de filas que valgan 1.
    }
columns-how-many = Cuenta
columns-tally = Hay { $tally }.
columns-ones = { $count } { $count ->
        [one] uno
       *[other] unos
    }
columns-twos = { $count } { $count ->
        [one] dos
       *[other] doses
    }
columns-fours = { $count } { $count ->
        [one] cuatro
       *[other] cuatros
    }
columns-eights = { $count } { $count ->
        [one] ocho
       *[other] ochos
    }
columns-heavier = { $count } { $count ->
        [one] grupo
       *[other] grupos
    } de { $weight }
columns-name = { $weight ->
        [1] unos
        [2] doses
        [4] cuatros
        [8] ochos
       *[other] grupos de { $weight }
    }
columns-answer = grupos de { $weight }
columns-odd = La cuenta es impar en los { $columns }.
columns-rebuild = Elige una fila que esté en la columna impar más alta, y rehazla cambiando cada columna impar.
pairs-rule = { $is_there ->
        [yes] Gana quien deja **las filas en pares iguales**, porque copia cada jugada en la fila gemela. Ya están así.
       *[no] Gana quien deja **las filas en pares iguales**, porque copia cada jugada en la fila gemela. Basta una jugada para lograrlo.
    }
pairs-left = Así las filas quedan en pares iguales, y se puede copiar cada jugada.
columns-all-even = Ya son todas pares, así que cualquier jugada deja alguna impar.
columns-left-even = Así todas las columnas quedan pares: { $tally }.
columns-nim-sum = Para saber más: las columnas impares suman lo que los libros llaman suma nim, y esta jugada la deja en 0.

singles-nudge = Calcula a quién le tocará la última jugada.
singles-rule = { $sizes ->
        [yes] Este es el final misère: gana quien deja un **número impar de palillos sueltos** y ninguna fila mayor.
       *[no] Este es el final misère: gana quien deja un **número impar de filas que valen 1** y ninguna mayor.
    }
singles-now = { $sizes ->
        [yes] Palillos sueltos ahora: { $ones }.
       *[no] Filas que valen 1 ahora: { $ones }.
    }
singles-now-with-large = { $sizes ->
        [yes] Palillos sueltos ahora: { $ones }. Solo la fila { $row } es mayor.
       *[no] Filas que valen 1 ahora: { $ones }. Solo la fila { $row } es mayor.
    }
singles-left = { $sizes ->
        [yes] Queda un número impar de palillos sueltos ({ $ones }), así que quien juega ahora también juega al final.
       *[no] Queda un número impar de filas que cuentan como 1 ({ $ones }), así que quien juega ahora también juega al final.
    }
