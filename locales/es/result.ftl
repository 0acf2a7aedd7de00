result-resigned = { $role ->
        [you] Te rendiste.
       *[member] { $name } se rindió.
    }
result-out-of-time = { $name } se quedó sin tiempo.
result-left = La otra persona se fue.
result-winner = { $role ->
        [bot] **Gano yo.**
        [you] ¡**Ganas tú**, { $name }!
       *[member] **Gana { $name }.**
    }
void-unstarted = El tiempo se acabó antes de que jugaran ambos, así que la partida se anula.
result-void = Sin resultado
void-lapsed = Nadie jugó en todo un día, así que la partida se anula.
void-abandoned = Nadie jugó en { $span }, así que la partida se anula.
void-moderator = Alguien de moderación terminó esta partida, así que se anula.
void-private = Alguien de moderación terminó la partida privada de { $member }, así que se anula.
void-match = El duelo terminó antes de que jugaran ambos, así que se anula.

abandoned-game = Con esto dejas a medias tu partida de **{ $title }**, que no cuenta para nadie.
abandoned-lesson = He dejado tu lección a un lado.
abandoned-way-back = { $learn } la recupera.
abandoned-puzzle = Con esto dejas a medias tu acertijo.
abandoned-try = Con esto dejas a medias un intento de una tarea, que cuenta igualmente como intento.
abandoned-private = Con esto dejas a medias tu partida privada, que no cuenta para nadie.
abandoned-by-member = Con esto termina lo que { $member } jugaba contra mí, que no cuenta para nadie.

aid-used = { $role ->
        [you] Usaste { $help }.
       *[member] { $name } usó { $help }.
    }
aid-hints = { $count } { $count ->
        [one] pista
       *[other] pistas
    }
aid-undos = { $count } { $count ->
        [one] vuelta atrás
       *[other] vueltas atrás
    }
aid-attempts = { $count } { $count ->
        [one] reintento
       *[other] reintentos
    }
aid-retry = una segunda oportunidad

result-score = Marcador: { $first } { $first_wins }, { $second } { $second_wins }.
result-match-won = { $winner } gana el duelo 2–0.
result-match-drawn = El duelo termina en empate, 1–1.
result-rating = La puntuación de { $member } es ahora **{ $rating }** ({ $change }).

next-after-game = Con { $rematch } cambia quién empieza, y con { $review } ves dónde se decidió.
next-after-match = Con { $rematch } pides otro duelo, y con { $review } ves dónde se decidió esta partida.
next-after-hopeless = Nunca tuviste una jugada ganadora: ese lado pierde contra el mejor juego.
next-other-side = Toma el otro lado con { $rematch }.
next-learn = { $learn } te enseña a ganarlo.
button-learn-to-win = Aprende a ganar
button-without-help = Ahora sin ayuda
result-told = { $member }, tu partida de **{ $title }** terminó.
course-completed = Con eso terminas el curso.
next-after-lesson = Prueba otra vez con { $rematch }, o mira dónde se decidió con { $review }.
next-after-puzzle = Si quieres otro, usa { $puzzle }.
next-after-course = Ahora vence al nivel perfecto en una partida que cuenta, con { $play }, o mira los otros cursos con { $learn }.
next-after-last-lesson = Esa era la última lección, y has superado { $passed } de { $lessons }.
next-lesson-left = { $learn } te lleva a la primera que falta.
button-rematch = Revancha
button-review = Analizar
button-try-again = Probar otra vez
button-next-puzzle = Otro acertijo
button-beat-perfect = Vence al nivel perfecto
button-courses = Cursos
button-other-side = Cambiar de lado

first-win = ¡Es tu primera victoria sin ayuda contra el nivel { $level } en **{ $title }**!
first-win-of-other-game = ¡Es tu primera victoria sin ayuda contra el nivel { $level } fuera de mi lista de juegos!
first-win-next-by-typing = Ahora prueba con { $play }.
first-win-next = Ahora prueba **{ $title }** contra el nivel { $level }.
button-next-level = Jugar en nivel { $level }
button-next-game = Siguiente juego

confirm-resign = ¿Quieres rendirte? Para seguir, haz tu jugada sin más.
button-confirm-resign = Sí, me rindo
