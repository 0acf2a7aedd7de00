welcome = Lo mío son los juegos de Nim: tomamos cartas o palillos por turnos, y todo se decide en la última jugada.
welcome-start = Toca para empezar. Lo demás: { $help }.
button-friend = Con un amigo
friend-lead = ¿Con quién quieres jugar a **{ $title }**?
menu-pick-member = Elige a alguien
menu-other-game = Otro juego
button-my-games = Mis partidas
my-games-none = No tienes ninguna partida en curso.
my-games-duel = { $title } contra { $opponent }
my-games-casual = { $title } contra mí ({ $level })
my-games-in-lesson = Lección { $number }: { $title }
my-games-your-move = **te toca**
my-games-your-move-by = **te toca**, el tiempo acaba { $when }
my-games-their-move = esperando su jugada
my-games-daily = Te espera el acertijo de hoy.
my-games-lesson = Próxima lección: { $title }, número { $number }.
games-tap = Toca uno para ver su regla y su tablero.
welcome-start-in-terminal = Escribe { $play } para empezar, o { $games } para elegir. Con `exit` sales.
welcome-more = Con { $learn } te enseño a ganar, y en { $help } está todo lo demás.
button-more-games = Más juegos
button-learn = Aprender
button-puzzle = Acertijo
button-daily = Acertijo del día
button-help = Ayuda

## Games.

games-heading = **Juegos** ({ $page } de { $pages }), como en { $play }
games-pick = Elige un juego
games-tap-or-type = Pulsa uno para ver su regla y su tablero, o usa { $play }.
button-own-games = Crea el tuyo
games-entry = { $name }: { $title }
games-entry-described = { $name }: { $title } ({ $description })
games-entry-with-rule = { $name }: **{ $title }**. { $rule }
games-your-own = a tu medida: `21 palillos`, `filas 9 14 tomando 1,3,4`, `cartas 1-5 x3 hasta 24`, y `misère` detrás de cualquiera
games-fresh = distinto cada vez: `al azar` para filas, `kayles al azar`, etc., o `variado` para cualquier juego
games-more = Hay más: { $games }.
choose-about = **{ $title }**. { $rule }
choose-level = ¿A qué nivel juego?
choose-by-typing = Para empezar, usa { $play }.
button-challenge-anyone = Retar a cualquiera
rules-example = Una jugada se escribe así: { $play }.
rules-written-out = La descripción completa de este juego es { $description }.

games-being-played = **En juego aquí**
games-waiting = **Esperando respuesta**
games-recent = **Últimos resultados**
games-and-more = … y { $count } más
games-several = Aquí hay { $count } partidas en curso. Para ver una, usa { $board }.
games-progress = { $moves ->
        [0] { $heading }, recién empezada
        [one] { $heading }, lleva { $moves } jugada
       *[other] { $heading }, lleva { $moves } jugadas
    }
games-result = { $bot ->
        [won] { $title }: le gané a { $loser }.
        [lost] { $title }: { $winner } me ganó.
       *[absent] { $title }: { $winner } le ganó a { $loser }.
    }
games-opening = { $won ->
        [yes] Ganó quien abrió con { $taken }.
       *[no] Perdió quien abrió con { $taken }.
    }

## Courses.

courses-lead = Cada curso dura unos minutos y va del final del juego hacia atrás. El primero es el más fácil.
courses-next = Lo siguiente: { $title }
courses-all-done = Has completado todos los cursos
button-lesson = Empezar la lección { $number } de { $lessons }
menu-courses = Elige otro curso
courses-new = { $learn }: **{ $title }**, { $lessons } lecciones
courses-begun = { $learn }: **{ $title }**, llevas { $passed } de { $lessons } lecciones
courses-completed = { $learn }: **{ $title }**, completado ✓

## The list of commands.

help-lead = ¿Con qué necesitas ayuda?
topic-starting = Empezar
topic-playing = En la partida
topic-friends = Con amigos
topic-learning = Aprender
topic-exploring = Explorar
topic-results = Tus resultados
topic-managing = Para admins
help-after-prefix = { $bare ->
        [yes] Todos van después de { $prefix } o `/nim`. Los de una partida en curso no lo necesitan.
       *[no] Todos van después de { $prefix } o `/nim`.
    }
help-after-slash-or-mention = Todos van después de `/nim` o de mencionarme.
help-after-slash = Todos van después de `/nim`.
help-in-terminal = Para hablar como otra persona, empieza con un nombre: `ana: retar @luis`.
help-more = Para saber más de uno, prueba con { $help }.

## One command.

help-heading = **{ $verb }**: { $summary }.
help-usage = Usa { $examples }.
help-play = Los niveles son fácil, medio, difícil y perfecto. Empiezas tú, salvo que digas `segundo`.
help-challenge = Se sortea quién empieza, salvo que digas `primero` o `segundo`. El reloj es por jugada: de `30s` a `3d`, o bien `no`. Con `puntuada` es un duelo a dos partidas, sin pistas y sin deshacer, con filas al azar si no eliges juego.
help-take = Con cartas o una sola fila, en tu turno basta con el número. El primer tablero de cada juego muestra cómo se escriben sus jugadas.
help-keys = Una posición es clave si gana quien acaba de jugar. Si me das un número, lo compruebo y te muestro la partida más corta que lo desmiente.
help-learn = Para saltar a una lección, añade su número.
help-puzzle = Un maratón te pide una jugada ganadora tras otra, hasta tu tercer fallo. Si nombras un juego, como en `acertijo kayles`, serán todos de su familia.
help-arena = La gente se une y, a partir de `torneo empezar`, formo parejas una y otra vez hasta que se acaba el tiempo o usas `torneo terminar`. Una victoria da 2 puntos, o 3 desde el lado que debería perder.

## What follows a verb in an example.

example-member = @miembro
example-play = 13 difícil segundo
example-own-game = filas 4 7 9 misère
example-challenge = nim primero sin pistas reloj 2m
example-position = 13 tras 2 3 1
example-keys = 31 en 24
example-condition = 31 en 24 si queda un 6
example-arena = 13 durante 10m reloj 45s

## A server's settings.

settings-saved = Guardado.
settings-lead = En este canal y sus hilos:
settings-entry = { $source ->
        [channel] **{ $name }**: { $value } (ajuste de este canal)
        [server] **{ $name }**: { $value } (ajuste del servidor)
       *[default] **{ $name }**: { $value } (predeterminado)
    }
settings-daily-stopped = { $why ->
        [no-access] **daily**: { $value } desde el { $when }, porque no podía ver este canal. Dame el permiso «Ver canal» y vuelve a activarlo.
        [no-permission] **daily**: { $value } desde el { $when }, porque no podía escribir aquí. Dame el permiso «Enviar mensajes» y vuelve a activarlo.
       *[takes-no-posts] **daily**: { $value } desde el { $when }, porque este canal no admite mensajes. Actívalo en un canal de texto.
    }
