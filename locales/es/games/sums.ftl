word-medley = popurrí, suma, sumas
word-sums-part = parte
word-course-values = valores, valores de Nim, sumas
preset-medley = Popurrí
sums-random-title = Popurrí al azar
sums-random-rule = Tres juegos pequeños a la vez, elegidos al azar. Cada turno es una jugada en uno de ellos, y gana la última jugada.
sums-rule = Haz una jugada en una parte. Gana la última de todas.
sums-small-print = Una parte sin jugadas queda fuera, y terminarla no da nada. Una jugada escrita solo necesita la letra si vale en varias partes. Nadie puede pasar.
sums-too-many = Una suma tiene de dos a cuatro partes.
sums-no-misere = Una suma no puede ser misère, ni tampoco sus partes: los valores solo se suman cuando gana la última jugada.
sums-part-too-large = La parte { $part } es demasiado grande para una suma: hallar sus valores llevaría más de 150 000 pasos.
sums-lettered = Una jugada necesita la letra de su parte, de la A a la { $last }.
sums-part-is-over = En la parte { $part } ya no hay jugadas.
sums-which-part = ¿En qué parte? Pon su letra delante, como en { $example }.
sums-part = Parte { $part }
sums-done = terminada
sums-told = { $part }: { $told }
sums-taken = { $taken } en la parte { $part }
sums-end = Ya no quedan jugadas en ninguna parte.
sums-aims = Posiciones pequeñas que gana quien las deja:
sums-nudge = Cada parte se juega como una fila de Nim. Averigua de qué tamaño es cada una.
sums-is-worth = { $part } vale { $value }
sums-values = Como filas de Nim, { $values }.
sums-change = { $is_larger ->
        [yes] Cambia la parte { $part } de { $from } a { $to }. Así su valor crece, algo imposible en el Nim.
       *[no] Cambia la parte { $part } de { $from } a { $to }.
    }
sums-changes = { $is_larger ->
        [yes] Así el valor de la parte { $part } crece, de { $from } a { $to }.
       *[no] Así el valor de la parte { $part } pasa de { $from } a { $to }.
    }
sums-left = Entonces { $values }, así que todas las columnas son pares.
button-values = ¿Qué son los valores?
values-by-typing = { $learn } explica qué son estos valores.
course-values-title = Valores de Nim
course-values-ask-1 = Dos juegos a la vez. En B las rondas de 4 se anulan, así que su 6 se juega como una fila de Nim de 2. ¿Puedes igualar A y B?
course-values-tell-1 = La fila de Nim a la que equivale un juego es su **valor**. Dos valores iguales se anulan, como dos filas iguales.
course-values-ask-2 = Un valor es **el menor al que no puedes llegar con una jugada**. Desde 4, A puede ir a 3, 1 o 0. ¿Cuánto vale 4?
course-values-tell-2 = Desde 4 llegas a los valores 0 y 1 pero no al 2, igual que desde una fila de Nim de 2. Así que vale **2**.
course-values-ask-3 = Completa la tabla. Desde 5 puedes ir a 4, 2 o 1. ¿Cuál es el menor valor que no tiene ninguno?
course-values-tell-3 = 5 vale **3**, así que llega a cualquier valor menor, y pudiste igualar mi fila de 1.
course-values-ask-4 = Quita 1, 3 o 4, y busca cada resultado. ¿Qué sigue en la tabla?
course-values-tell-4 = 6 vale **2**, y 5 vale 3: aquí una jugada puede **aumentar** un valor. No hace daño, porque la siguiente puede devolverlo.
course-values-tell-5 = 7 vale **0**, como una fila vacía. Desde ahí la tabla se repite.
course-values-ask-6 = Dos juegos distintos. Busca cada uno por su tamaño; cada grupo de bolos cuenta como una parte. ¿Puedes hacer que se anulen?
course-values-tell-6 = Palillos y bolos se anulan como dos filas, siempre que sus valores sean iguales.
course-values-ask-7 = Tres juegos que valen 2, 4 y 2. Repártelos en columnas, como en el Nim. ¿Qué parte debe cambiar, y a cuánto?
course-values-tell-7 = El cuatro no tenía pareja, así que los bolos debían pasar a 0, con dos grupos iguales. **Deja pares todas las columnas de los valores.**
course-values-ask-8 = Ahora el popurrí, y no te frenaré si fallas. Estos son los valores; los de C, por sus dos filas.
course-values-tell-8 = Todo juego de aquí es una fila de Nim disfrazada. Halla los valores, y dominarás cualquier suma de ellos.
course-values-is-reached = Una jugada lleva a una fila que vale { $value }.
course-values-not-least = Hay un valor menor al que tampoco se llega.
course-values-size = Fila
course-values-value = Valor
