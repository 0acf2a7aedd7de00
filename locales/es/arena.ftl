## What the channel sees.

arena-heading = **Torneo** · { $title }
arena-ends = termina { $when }
arena-terms = Gana todas las que puedas en { $length }, con { $clock } por jugada y sin pistas. Una victoria da 2 puntos, o 3 desde el lado que debería perder.
arena-join-by-typing = Entra con { $join }. Quien lo organiza lo pone en marcha con { $start }.
arena-join-by-tapping = Entra con el botón Unirse. Quien lo organiza lo pone en marcha con Empezar.
arena-joined = { $count ->
        [0] Aún no se ha unido nadie.
       *[other] Participantes ({ $count }): { $names }
    }
arena-in-the-way = Este canal ya tiene un torneo.
arena-started = Ya empezó, con { $players } participantes. Todavía puedes unirte.
arena-started-short = Ya empezó, y la primera partida se juega en cuanto haya dos participantes.
arena-resumed = Me reinicié, y todas las partidas siguen. Recupera la tuya con el botón Mi tablero.
arena-pairing = { $first } empieza contra { $second }.
arena-ends-solo-game = Con esto queda a medias una partida contra mí.
arena-points = Esa victoria da { $points } puntos.
arena-no-points = No da puntos, porque quien perdió no llegó a jugar.
arena-boards-are-private = En un torneo tan grande, los tableros son privados. Toca { $button } para seguir tus partidas. Las jugadas escritas siguen valiendo.
arena-table-note = { $players } participantes. Esta lista se actualiza sola, y tu tablero muestra tu puesto.
arena-standings-come-here = La clasificación aparecerá aquí tras el primer resultado.
arena-kicked = { $member } queda fuera de este torneo.
arena-paused = { $member } queda en pausa hasta que vuelva a unirse.
arena-playing-elsewhere = Sin pareja hasta que termine su duelo puntuado o su partida de torneo en otro canal: { $names }.
arena-line = { $place } { $member } · **{ $points }** (ganó { $won } de { $played })
arena-ended = Fin del torneo
button-new-arena = Nuevo torneo
arena-none-yet = En este canal no hay ningún torneo anterior.
button-more-standings = Más
arena-called-off = El torneo de **{ $title }** se cerró sin empezar.
void-arena-over = El torneo terminó antes, así que la partida se anula.
void-kicked = Expulsaron a alguien del torneo, así que la partida se anula.

## A player's own board.

seat-outside = { $member }, no estás en este torneo.
seat-waiting-for-start = { $member }, ya estás dentro. El torneo aún no ha empezado.
seat-waiting-for-opponent = { $member }, ya estás dentro, y jugarás con la próxima persona que quede libre.
seat-playing-elsewhere = { $member }, ya estás dentro, y jugarás cuando termine tu duelo puntuado o tu partida de torneo en otro canal.
seat-staying = { $member }, sigues dentro, y tendrás otra partida después de esta.
seat-leaving = { $member }, esta es tu última partida hasta que vuelvas a unirte.
seat-paused = { $member }, estás en pausa y conservas tus puntos. Únete para seguir jugando.
seat-updates-itself = Tus partidas aparecerán en este mensaje.
seat-place = Tus puntos: **{ $points }**. Tu puesto: { $place } de { $players }.
seat-new-game = **Nueva partida** contra { $opponent }.
seat-game = Juegas contra { $opponent }.
seat-opponent-to-move = Esperando a que juegue { $opponent }.
seat-closed = El torneo terminó. El resultado está en el canal.

## Refusals.

refusal-in-arena = { $member } juega en el torneo de este canal, y antes tiene que dejarlo con { $leave }.
refusal-not-in-arena = No estás en este torneo. Puedes entrar con { $join }.
refusal-not-an-entrant = { $member } no está en este torneo.
refusal-was-kicked = Te sacaron de este torneo, y no puedes volver a unirte.
refusal-between-arena-games = Ahora no tienes partida. La próxima empieza en cuanto alguien quede libre.
refusal-no-arena = Aquí no hay ningún torneo.
arena-open-one = Abre uno con { $arena }.
refusal-arena-gone = Ese torneo ya terminó.
refusal-arena-under-way = El torneo ya empezó.
refusal-arena-full = Este torneo está lleno, con { $limit } participantes.
refusal-arena-length = Un torneo dura entre { $shortest } y { $longest }.
refusal-arena-needs-clock = Un torneo necesita reloj, para que nadie haga esperar a su rival.
refusal-not-organiser = Un torneo solo lo puede dirigir quien lo organiza, o alguien de administración con `/nim-arena`.
