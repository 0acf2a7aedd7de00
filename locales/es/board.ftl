# A name, since the pronoun would be "yo" in one sentence and "mí" in another.
player-bot = nimbot
player-forgotten = alguien que ya no está

heading-casual = **{ $title }** · { $member } contra mí ({ $level })
heading-duel = { $rated ->
        [yes] **{ $title }** · { $first } contra { $second } (puntuada)
       *[no] **{ $title }** · { $first } contra { $second }
    }
heading-match = **{ $title }** · { $first } contra { $second } (duelo puntuado, partida { $number } de 2)
heading-arena-game = **{ $title }** · { $first } contra { $second } (torneo)
heading-puzzle = **Acertijo** de grado { $grade } · { $title } · { $member }
heading-daily = **Acertijo del día** · { $title } · { $member }
heading-lesson = **{ $title }**, lección { $number } de { $lessons } · { $member }

score-so-far = El marcador va { $first }–{ $second }.
match-return = { $leader } va ganando 1–0. Ahora se cambia de lado.
puzzle-task = Desde aquí puedes ganar aunque yo no falle. Descubre cómo.
undone-alone = Jugada deshecha: te toca otra vez.
undone-by-consent = De acuerdo: { $name } deshace su última jugada.
undo-declined = No se acepta deshacer, así que la partida sigue.
undo-withdrawn = Ya no se pide deshacer, así que la partida sigue.
fresh-limit = Puede que un mensaje sobre este turno no haya llegado, así que su reloj empieza de nuevo.
time-back = Estuve ausente durante parte de este turno, así que recupera ese tiempo.

prompt-choices = Te toca, { $name }: toma { $choices }.
prompt-plain = Te toca, { $name }.
prompt-tap-or-type = Pulsa, o escribe algo como { $example }.
prompt-type = Te toca, { $name }: escribe una jugada como { $example }.
misere-reminder = Quien hace la última jugada pierde.
time-runs-out = El tiempo se acaba { $when }.
clock-warning = { $name }, te toca en **{ $title }**.
lapse-warning = { $name }, te toca en **{ $title }** contra { $opponent }. Si nadie juega, la partida termina sin resultado { $when }.
cannot-post = No puedo escribir aquí, así que juega con los botones.
cannot-post-remedy = Quien administre el servidor puede darme el permiso «{ $permission }».
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos

brief-start = { $name } **{ $title }**.
brief-your-move = Te toca.
brief-to-move = Le toca a { $name }.

menu-pick-move = Elige una jugada
menu-pick-range = Elige un intervalo
button-back = Volver
button-hint = Pista
button-next-hint = Otra pista
button-skip = Saltar
button-show-me = Muéstramelo
button-undo = Deshacer
button-resign = Rendirse
button-my-board = Mi tablero
started-in-private = Aquí tienes una partida contra otra persona, así que esta es privada. Toca { $button } para jugarla.
which-game = { $games ->
        [one] ¿Esa jugada es para esta partida?
       *[other] ¿Para qué partida es esa jugada?
    }
which-game-by-reply = Responde a un tablero y no tendré que preguntar.
game-to-pick = { $number }. { $heading } · { $table }
button-game-to-pick = Partida { $number }
the-button = el botón { $label }

record-is-attached = Este registro no cabe en un mensaje, así que va en un archivo.
rest-is-attached = El texto completo está en el archivo adjunto.
cannot-attach = No pude adjuntar el archivo. Quien administre el servidor puede darme el permiso Adjuntar archivos.
file-was-refused = Discord no aceptó el archivo que va con esto.
answer-follows = La respuesta va de camino al canal.
