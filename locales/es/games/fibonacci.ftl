word-fibonacci = fibonacci, Nim de Fibonacci, Nim Fibonacci

preset-fibonacci = Nim de Fibonacci

fibonacci-size-needed = El Nim de Fibonacci tiene una fila de 2 a 1000 palillos, como en `fibonacci 20`.
fibonacci-not-all = En la primera jugada no se pueden tomar todos los palillos.
fibonacci-too-many = El límite es { $most }, el doble de la jugada anterior.

fibonacci-title = Nim de Fibonacci { $size }
fibonacci-random-title = Nim de Fibonacci al azar
fibonacci-random-rule = Una fila, distinta cada vez, con dos jugadas ya hechas. Toma como máximo el doble de la jugada anterior.
fibonacci-rule = Se toman palillos por turnos: al empezar, los que quieras, pero no todos; después, como máximo el doble de la jugada anterior.
fibonacci-brief = hasta el doble de la última
fibonacci-limit = El máximo ahora es **{ $most }**.

fibonacci-nudge = Si tomas muchos, tu rival también puede. Piensa hacia atrás: ¿qué filas cortas no querrías tener delante?
fibonacci-split = { $misere ->
        [yes] Aparta el último palillo y separa el resto en números de Fibonacci (1, 2, 3, 5, 8, 13…), siempre el mayor que quepa: **{ $sum }**.
       *[no] Separa la fila en números de Fibonacci (1, 2, 3, 5, 8, 13…), siempre el mayor que quepa: **{ $sum }**.
    }
fibonacci-smallest-wins = Quien tiene el turno gana si puede tomar la parte más pequeña, y solo entonces.
fibonacci-within-reach = Con un límite de { $most }, puede.
fibonacci-out-of-reach = Con un límite de { $most }, no llega a tomar { $part }.
fibonacci-leaves = { $misere ->
        [yes] Además del último palillo, esa jugada deja { $sum }, y el límite de { $most } impide tomar la menor parte de Fibonacci, { $part }.
       *[no] Esa jugada deja { $sum }, y el límite de { $most } impide tomar la menor parte de Fibonacci, { $part }.
    }

## The course.

word-course-fibonacci = fibonacci, Nim de Fibonacci
course-fibonacci-title = Nim de Fibonacci
course-fibonacci-ask-1 = Empezamos por el final de una partida, y acabo de tomar 2. ¿Puedes ganar ya?
course-fibonacci-tell-1 = Quien toma un tercio de la fila o más deja que su rival se lleve el resto.
course-fibonacci-ask-2 = En la primera jugada no puedes tomarlos todos. ¿Cuántos puedes tomar para que yo no pueda terminar?
course-fibonacci-tell-2 = Dejar **3** gana, siempre que yo no pueda tomar los 3.
course-fibonacci-ask-3 = Siete palillos. ¿Qué fila más larga no querría yo tener delante?
course-fibonacci-tell-3 = Dejar **5** también gana. Las filas que hay que dejar son 3, 5, 8, 13: los números de Fibonacci, cada uno la suma de los dos anteriores.
course-fibonacci-ask-4 = Si tomas 4 dejas 8, pero entonces yo podría tomar los 8. ¿Cómo ganas la carrera por esos 4 con pasos más cortos?
course-fibonacci-tell-4 = 12 es 8 + 3 + 1. Separa la fila en números de Fibonacci, siempre el mayor que quepa, y **toma la parte más pequeña**.
course-fibonacci-ask-5 = Ahora, la partida entera, y esta vez no te aviso si te equivocas. ¿Cómo se separa el 20?
course-fibonacci-not-whole = 7 no es un número de Fibonacci, así que también hay que separarlo.
course-fibonacci-not-largest = Primero va el mayor que cabe, y el 13 cabe.
course-fibonacci-tell-5 = 20 es 13 + 5 + 2. Cada parte es más del doble de la siguiente, así que, si tomas la más pequeña, yo nunca puedo tomar una entera.
