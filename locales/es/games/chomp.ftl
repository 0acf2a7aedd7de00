word-chomp = chomp
word-ask-chomp = chocolate, el del chocolate, tableta de chocolate
word-chomp-by = por
word-chomp-column = columna, columnas
word-chomp-corner = esquina
word-chomp-poison = veneno, envenenado, envenenada, calavera
word-chomp-below = debajo, bajo, abajo
word-chomp-beside = al lado, junto, a la derecha
word-move-bite = muerdo, morder, muerde, como, comer, me como
word-chomp-square = casilla, cuadro, cuadrado, en, trozo, onza, cuadrito
word-chomp-off = entera

preset-chomp = Chomp

chomp-size-needed = Indica las filas y columnas de la tableta, como en `chomp 4x7`.
chomp-size-limit = Una tableta tiene de 1 a 10 filas y de 1 a 10 columnas.
chomp-only-poison = Una tableta necesita algo más que la casilla envenenada.
chomp-poisoned = La casilla a1 está envenenada, y nadie puede morderla.
chomp-off-the-bar = La tableta va de a1 a { $last }.
chomp-eaten = La casilla { $square } ya está comida.
chomp-name-a-square = Dime la letra y el número de una casilla, como en { $example }.
chomp-typed = muerdo { $square }

chomp-title = Chomp { $rows }×{ $columns }
chomp-random-title = Chomp al azar
chomp-random-rule = Una tableta de chocolate con dos mordiscos, distinta cada vez. Muerde una casilla, con todo lo que tiene a la derecha y debajo.
chomp-rule = En cada turno muerdes una casilla del chocolate, con todo lo que tiene a la derecha y debajo.
chomp-brief = muerde, con lo de la derecha y abajo
chomp-goal = { $misere ->
        [yes] Nadie puede morder la casilla envenenada, y quien se come la última de las demás **pierde**.
       *[no] Quien se queda con la casilla envenenada pierde.
    }
chomp-small-print = La casilla envenenada es a1, y el último mordisco queda marcado.
chomp-left = { $count ->
        [one] **{ $count } casilla** y la casilla envenenada.
       *[other] **{ $count } casillas** y la casilla envenenada.
    }
chomp-about-parts = Cada una indica las casillas que quedan en cada fila, desde la 1, contando la envenenada.
chomp-told = { $role ->
        [bot] Yo muerdo { $square }.
        [you] Muerdes { $square }.
       *[member] { $name } muerde { $square }.
    }
chomp-choices = cualquier casilla que quede, salvo a1
chomp-label = { $count ->
        [one] Morder { $square } ({ $count } casilla)
       *[other] Morder { $square } ({ $count } casillas)
    }
chomp-end = { $misere ->
        [yes] Era el último mordisco, y en misère eso pierde.
       *[no] Solo queda la casilla envenenada.
    }

chomp-nudge = Piensa hacia atrás: ¿qué formas pequeñas no querrías tener delante?
chomp-nudge-plan = Busca una forma sencilla en la que tengas respuesta para cada mordisco.
chomp-equal-arms = una L de brazos iguales
chomp-two-rows = dos filas, la primera con una casilla más
chomp-two-columns = dos columnas, la primera con una casilla más
chomp-three-rows = tres filas de n + 2, n y 2 casillas
chomp-three-columns = tres columnas de n + 2, n y 2 casillas
chomp-plan-wins = Gana quien deja **{ $shape }**.
chomp-leaves = Esa jugada deja { $shape }.
chomp-copy = Luego, cada mordisco en un brazo se puede copiar en el otro.
chomp-copy-misere = Como con dos filas iguales en el Nim misère, luego se copia cada mordisco, hasta poder dejar una sola casilla junto a la envenenada.
chomp-restore = Tras cualquier mordisco, se puede recuperar esa forma.
chomp-restore-or-simplify = Tras cualquier mordisco, se puede dejar esa forma u otra ganadora más simple.
chomp-is-so-already = La tableta ya tiene esa forma.
chomp-one-bite-away = Basta un mordisco para lograrlo.
chomp-stolen-move = Quien muerde primero un rectángulo puede ganar: si morder solo la esquina más lejana tuviera una respuesta ganadora, podría empezar con esa misma respuesta. Esta demostración no dice cuál es la jugada.

## The course.

word-course-chomp = chomp
course-chomp-title = Chomp
course-chomp-ask-1 = Empezamos por el final de una partida. ¿Puedes dejarme solo la casilla envenenada?
course-chomp-tell-1 = Quien tiene delante una sola fila o columna gana al instante.
course-chomp-ask-2 = Así que no me dejes una. ¿Qué mordisco me obliga a dejártela a ti?
course-chomp-tell-2 = Quien deja esta L pequeña gana: yo muerdo un brazo, y tú, el otro.
course-chomp-ask-3 = Un cuadrado más grande. ¿Puedes dejar una forma que te permita copiarme?
course-chomp-tell-3 = Deja una **L de brazos iguales**, y copia cada mordisco mío en el otro brazo.
course-chomp-ask-4 = Dos filas largas, y la L saldría desigual. ¿Qué más tenía la L pequeña que puedas mantener?
course-chomp-tell-4 = Deja **la primera fila con una casilla más**, y vuelve a dejarla así tras cada mordisco. También sirve con dos columnas.
course-chomp-ask-5 = Una tableta mordisqueada. ¿Puedes darle una forma que conozcas?
course-chomp-tell-5 = Hay otra forma que gana para quien la deja: **una última fila de 2, bajo dos filas de las que la primera mide 2 más**. Iguala en una fila larga el mordisco de la otra. Cuando ya no puedas, una L, dos filas o dos columnas quedan a un mordisco.
course-chomp-ask-6 = Ahora, una tableta entera, y esta vez no te aviso si te equivocas. ¿Qué mordisco deja una forma que conoces?
course-chomp-tell-6 = Quien empieza puede ganar con **cualquier** tableta: si morder solo la esquina más lejana tuviera una respuesta ganadora, podría empezar con ella. Pero la demostración no dice qué mordisco es, y para 4×7 no conozco más método que probar todas las variantes. Por eso el curso termina en 3×4.
