word-verb-play = jugar, juega, juguemos, quiero jugar, vamos a jugar, nueva, nuevo, empezar
word-verb-challenge = retar, reto, reta, desafiar, desafío
word-verb-accept = aceptar/acepto
word-verb-decline = rechazar/rechazo
word-verb-cancel = cancelar/cancelo
word-verb-take = tomar, tomo
word-verb-board = tablero, posición, mesa, mostrar
word-verb-hint = pista/una pista/otra pista/dame una pista, pistas
word-verb-why = por qué, porqué, quién gana, quién va ganando
word-verb-undo = deshacer, deshaz
word-verb-resign = rendirse/rendirme, me rindo, abandonar, abandono
word-verb-rematch = revancha, otra vez, otra partida, jugar otra vez, jugar de nuevo
word-verb-record = registro
word-verb-games = juegos, partidas
word-verb-rules = reglas
word-verb-help = ayuda, comandos
word-verb-solve = resolver, resuelve
word-verb-count = contar, cuenta
word-verb-keys = claves
word-verb-list = listar, lista
word-verb-review = analizar/análisis, analiza, revisar, repasar
word-verb-retry = reintentar
word-verb-learn = aprender, curso, cursos
word-verb-puzzle = acertijo, acertijos, problema, puzle
word-verb-daily = diario, acertijo del día, acertijo diario
word-verb-stats = estadísticas, resultados
word-verb-leaderboard = clasificación, ranking
word-verb-arena = torneo
word-verb-join = unirse, unirme, me uno, entrar, unirme al, unirse al
word-verb-leave = salir, salirme, me salgo, salir del
word-verb-forget = olvidar, olvida, olvídame

word-heard-why = quién gana, quién va ganando
word-heard-rematch = otra vez, otra partida, jugar otra vez, jugar de nuevo
word-heard-give-up = me rindo, abandono, me doy por vencido, me doy por vencida
word-yes = sí, vale, dale, claro, de acuerdo
word-no = no, no gracias, paso, ahora no

## Options.

word-level-easy = fácil
word-level-medium = medio, intermedio
word-level-hard = difícil
word-level-perfect = perfecto
word-side-first = primero, primera
word-side-second = segundo, segunda
word-rated = puntuada, puntuado
word-private = privada, privado
word-no-hints = sin pistas, sinpistas
word-clock = reloj
word-clock-off = no, apagado, ninguno
word-seconds = s, seg, segundos
word-minutes = m, minuto, minutos
word-hours = h, hora, horas
word-days = d, día, días
word-lasting = durante, por
word-at = en, en el
word-best = mejores, mejor
word-lesson = lección
word-page = página
word-rush = maratón
word-ratings = puntuaciones, puntuación
word-arena-start = empezar, iniciar, comenzar
word-arena-end = terminar, finalizar, cancelar
word-me = mis datos, mí
word-confirm = confirmar, confirmo, sí

## These change nothing.

word-courtesy = por favor, porfa, porfavor, gracias
word-around-game = contra, con, cualquiera, partida, juego, nivel, al, de, del, el, un, una, en, los, las
word-after-verb = mi, mis, el, la, del, de, partida, tablero, jugada, última, ahora, ya

## One line on each command.

summary-play = Empieza una partida contra mí
summary-challenge = Reta a un miembro, o a cualquiera, y yo arbitro
summary-accept = Acepta un reto, una revancha o una petición de deshacer
summary-decline = Rechaza un reto, una revancha o una petición de deshacer
summary-cancel = Retira tu propuesta
summary-take = Haz una jugada
summary-board = Muestra la posición
summary-hint = Recibe un empujoncito, luego la idea y luego la jugada
summary-why = Descubre quién tiene la partida ganada y por qué; cuenta como pista
summary-undo = Deshaz tu última jugada; si tu rival es un miembro, debe aceptarlo
summary-resign = Abandona tu partida
summary-rematch = Repite tu última partida, cambiando quién empieza
summary-record = Muestra una partida en una línea, que sirve donde se pida un juego
summary-games = Muestra los juegos, las partidas en curso y los últimos resultados
summary-rules = Explica cómo se juega
summary-help = Muestra los comandos, o explica uno
summary-solve = Muestra quién gana un juego, con qué jugadas y por qué
summary-count = Cuenta las formas de jugar un juego
summary-keys = Muestra las posiciones clave de un juego, o comprueba una
summary-list = Escribe las formas de jugar un juego
summary-review = Muestra dónde se decidió una partida y qué jugada ganaba
summary-retry = Repite tu última partida desde el momento decisivo
summary-learn = Aprende a ganar con un curso breve
summary-puzzle = Gana desde una posición dada; si aciertas, se complica
summary-daily = Resuelve el acertijo del día, común a todos, y mantén tu racha
summary-stats = Muestra resultados, puntuación y racha
summary-leaderboard = Muestra quiénes juegan mejor en este servidor
summary-arena = Abre un torneo en este canal, o muestra cómo va
summary-join = Únete al torneo de este canal
summary-leave = Sal del torneo de este canal
summary-forget = Borra todo lo que sé de ti, tras confirmarlo
