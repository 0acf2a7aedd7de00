poll-which-move = ¿Qué jugada gana?
poll-does-it-win = ¿Dejar { $number } gana siempre?
poll-no-move = Ninguna gana
poll-voters = { $count ->
        [0] Aún no hay votos.
        [one] Hay **1** voto.
       *[other] Hay **{ $count }** votos.
    }
poll-is-secret = El voto es secreto, y puedes cambiarlo.
poll-closes = Cierre: { $when }, o al revelar.
poll-closed = La votación terminó.
button-reveal = Revelar
button-answer = Respuesta
poll-voted = { $changed ->
        [yes] Ahora tu respuesta es: **{ $answer }**
       *[no] Tu respuesta: **{ $answer }**
    }
poll-can-change = Hasta que se revele, puedes elegir otra.
poll-score = Aciertos: { $right } de { $voters }.
poll-wins = **Tomar { $taken } gana.**
poll-for-one = Toma, por ejemplo, { $taken }.
poll-several-win = En total ganan { $count } jugadas.
poll-none-wins = **Ninguna jugada gana.**
button-play-out = Probar «{ $answer }»
poll-played-out = «{ $answer }», contra el juego perfecto
poll-winner = { $class_wins ->
        [yes] ¡Ganas tú!
       *[no] Gano yo.
    }
refusal-poll-gone = Esa pregunta ya caducó.
refusal-poll-closed = La votación de esa pregunta ya terminó.
refusal-too-many-answers = Una pregunta ofrece { $limit } jugadas como máximo. Elige un juego más pequeño o una posición posterior.
refusal-not-revealed = Solo quien gestiona este canal puede revelar la respuesta. A otros docentes los reconozco en cuanto usan aquí un comando para docentes.
refusal-poll-is-open = Eso podría destapar la respuesta de una pregunta abierta. Prueba de nuevo cuando se revele, o a más tardar { $when }.
