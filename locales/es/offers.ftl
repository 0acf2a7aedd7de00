offer-challenge = { $from } reta a { $to } a una partida de **{ $title }**.
offer-open-challenge = { $from } reta a cualquiera a una partida de **{ $title }**.
offer-set-up = { $host } propone que { $from } y { $to } jueguen a **{ $title }**. Empieza cuando los dos acepten.
offer-set-up-declined = { $to } rechazó la partida que organizó { $host }.
offer-rematch = { $from } le pide a { $to } la revancha en **{ $title }** (van { $own }–{ $other }).
offer-undo = { $from } pide a { $to } deshacer su última jugada.

offer-coin-starts = Se sortea quién empieza.
offer-member-starts = Empieza { $member }.
offer-taker-starts = Empieza quien acepte.
offer-clock = { $span } por jugada.
offer-no-clock = Sin reloj: cada jugada puede esperar { $span }.
offer-no-hints = Sin pistas.
offer-rated = Es un duelo puntuado a dos partidas, y cada cual tiene una vez el lado que debería ganar. Sin pistas y sin deshacer.
offer-rated-and-slow = Mientras dure se puede jugar a todo, pero sin ayuda en juegos de este tipo.
unrated-too-short = No puntúa, porque sin fallos termina en menos de cinco jugadas.
unrated-too-many = No puntúa, porque hoy (UTC) ya hubo { $limit } duelos puntuados entre ambos.
rated-needs-clock = Un duelo puntuado necesita reloj, así que este da un día por jugada.

offer-answer = Responde con { $accept } o { $decline }.
offer-take-up = Cualquiera puede jugar con { $accept }.
offer-expires = Vence { $when }.
offer-replaces-earlier = Esto reemplaza tu propuesta anterior.

offer-declined = { $rematch ->
        [yes] { $to } rechaza la revancha de { $from }.
       *[no] { $to } rechaza el reto de { $from }.
    }
offer-withdrawn = { $rematch ->
        [yes] { $from } ya no pide la revancha.
       *[no] { $from } retira el reto.
    }
offer-expired = { $rematch ->
        [yes] Venció el plazo para aceptar la revancha de { $from }.
       *[no] Venció el plazo para aceptar el reto de { $from }.
    }
