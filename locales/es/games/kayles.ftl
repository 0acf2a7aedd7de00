word-kayles = kayles, bolos
word-ask-kayles = bolos, boliche, bowling
word-move-pin = bolo, bolos, pino, pinos
word-move-knock = derribo, derribar, derriba, tiro, tirar, tumbo, tumbar
word-kayles-and = y, y el
word-kayles-down = abajo
word-kayles-and-the-next = y el siguiente, y el de su derecha, y el que sigue
word-kayles-and-the-one-before = y el anterior, y el de su izquierda

preset-kayles = Kayles

kayles-size-needed = Kayles tiene una línea de 1 a 40 bolos, contando los huecos, como en `kayles 12` o `kayles 3 4`.
kayles-already-down = El bolo { $pin } ya cayó.
kayles-no-such-pin = Los bolos van del 1 al { $pins }.
kayles-not-neighbours = Esos bolos no están juntos.
kayles-too-many = Son más de dos bolos.
kayles-name-the-pins = Dime los bolos por su número, como en { $example }.
kayles-typed-one = bolo { $pin }
kayles-typed-two = bolos { $pin } y { $next }

kayles-title = Kayles { $pins }
kayles-random-title = Kayles al azar
kayles-random-rule = Una línea de bolos con algunos ya caídos, distinta cada vez. Derriba un bolo, o dos que estén juntos.
kayles-rule = En cada turno derribas un bolo, o dos que estén juntos.
kayles-brief = un bolo, o dos juntos
kayles-goal = { $misere ->
        [yes] Quien derriba el último bolo **pierde**.
       *[no] Quien derriba el último bolo gana.
    }
kayles-small-print = Los bolos conservan su número, y los huecos no se cierran. La última jugada queda marcada.
kayles-standing = { $count ->
        [0] No queda ningún bolo en pie.
        [one] Queda **{ $count } bolo** en pie: { $runs }.
       *[other] Quedan **{ $count } bolos** en pie: { $runs }.
    }
kayles-figure = { $count ->
        [one] { $count } bolo
       *[other] { $count } bolos
    }
kayles-about-parts = Cada una indica el tamaño de los grupos de bolos en pie, en cualquier orden.
kayles-told = { $role ->
        [bot] Yo derribo { $taken }.
        [you] Derribas { $taken }.
       *[member] { $name } derriba { $taken }.
    }
kayles-taken-one = el bolo { $pin }
kayles-taken-two = los bolos { $pin } y { $next }
kayles-choices = { $pairs ->
        [yes] cualquier bolo en pie, o dos juntos
       *[no] cualquier bolo en pie
    }
kayles-end = { $misere ->
        [yes] Era el último bolo, y en misère eso pierde.
       *[no] Era el último bolo.
    }

kayles-nudge-copy = Busca la forma de poder copiar cualquier jugada de tu rival.
kayles-twins-win = { $already ->
        [yes] Gana quien deja **cada grupo de bolos con un gemelo igual**, porque copia en él cada jugada. Ya están así.
       *[no] Gana quien deja **cada grupo de bolos con un gemelo igual**, porque copia en él cada jugada. Basta una jugada para lograrlo.
    }
kayles-leaves-twins = Así cada grupo queda con un gemelo igual, y se puede copiar cada jugada.
kayles-values = Según su tamaño, cada grupo equivale a una fila de Nim: { $values }.
kayles-play-like = { $twins ->
        [yes] Los grupos iguales se anulan, y los demás ({ $runs }) equivalen a filas de Nim de { $values }.
       *[no] Los grupos ({ $runs }) equivalen a filas de Nim de { $values }.
    }
kayles-leaves-even = Así quedan pares, como en el Nim, todas las columnas.
kayles-single-pins = Solo quedan bolos sueltos ({ $count }), y gana quien deja un **número impar**.
kayles-leaves-single-pins = Así queda un número impar de bolos sueltos ({ $count }), y la última jugada le toca al otro lado.

## The course.

word-course-kayles = kayles, bolos
course-kayles-title = Kayles
course-kayles-ask-1 = Empezamos por el final de una partida. ¿Puedes ganar ya?
course-kayles-tell-1 = Quien tiene delante un bolo, o dos juntos, gana.
course-kayles-ask-2 = Tres bolos. ¿Puedes dejarme dos que no pueda derribar a la vez?
course-kayles-tell-2 = Un hueco parte la línea. Yo derribo un bolo suelto, y tú, el otro.
course-kayles-ask-3 = Cuatro bolos. ¿Puedes dejarme el mismo problema?
course-kayles-tell-3 = Una línea impar se parte por la mitad derribando un bolo, y una par, derribando dos.
course-kayles-ask-4 = Ahora, dos grupos de bolos. ¿Puedes asegurarte una respuesta a todo lo que yo haga?
course-kayles-tell-4 = Deja **dos grupos iguales**, y luego copia cada jugada mía en el otro grupo.
course-kayles-ask-5 = Ahora, la partida entera, y esta vez no te aviso si te equivocas. Solo gana una jugada.
course-kayles-tell-5 = **Parte la línea por la mitad, y luego copia.** Así ganas con una línea entera de cualquier longitud.
