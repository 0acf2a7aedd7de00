move-you-can = Puedes tomar { $choices }.
move-which-row = Dime también de qué fila, como en { $example }.
move-did-you-mean = ¿Querías decir { $play }?
move-or-new-game = ¿Quisiste decir { $play }, o una partida nueva de **{ $title }**?
button-new-game = Partida nueva

refusal-not-your-turn = Le toca a { $name }.
refusal-off-script = En esta lección, sigue el plan: { $play }.
refusal-no-game = No tienes ninguna partida aquí.
refusal-start-one = Empieza una con { $play }.
refusal-they-are-playing = { $one } y { $other } ya tienen una partida aquí.
refusal-my-games-are-private = Tus partidas solo las ves tú. Toca para verlas.
unclear-needs-two = Menciona a dos personas distintas, como en { $referee }.
refusal-member-has-no-game = { $member } no tiene ninguna partida aquí.
refusal-no-finished-game = Aquí todavía no hay ninguna partida terminada.
refusal-not-your-game = Esa no es tu partida.
refusal-game-over = Esa partida ya terminó.
refusal-game-over-but-playing = Esa partida ya terminó. Esta es la que juegas ahora.
refusal-old-board = Ese botón no cambió nada, porque la partida ya avanzó. Así está ahora.
refusal-not-your-button = Ese botón es para otra persona.
refusal-private-game = { $member } juega esa partida en privado.
refusal-private-board = Tu partida es privada, y lo que se escribe aquí lo ve todo el mundo. Toca { $button }, o usa { $board }.
refusal-private-result = Esa partida fue privada, y lo que se escribe aquí lo ve todo el mundo. Usa un comando de barra diagonal, como { $review }.
refusal-private-needs-slash = A los mensajes escritos solo puedo responder en público. Usa `/nim play private:True`, o envíame un mensaje directo.
refusal-daily-is-private = El acertijo del día es el mismo para todo el mundo, así que se juega en privado.
button-open-daily = Abrir el acertijo del día
refusal-finished-record = Esa partida ya terminó. Aún la puedes `resolver` o `analizar`.
refusal-already-playing = Aquí ya tienes una partida contra { $member }. Antes termina esa.
refusal-which-to-end = { $member } tiene varias partidas aquí. ¿Cuál anulo?
refusal-still-playing = Tienes una partida en curso. Antes termínala, o usa { $resign }.
refusal-still-playing-here = Tienes una partida en curso. Antes termínala.
refusal-channel-full = Este canal llegó a su límite de { $limit } { $limit ->
        [one] partida
       *[other] partidas
    }. Prueba en un hilo, o espera a que termine una.
refusal-nothing-to-undo = Aún no tienes ninguna jugada que deshacer.
refusal-no-rematch = Esa partida no tiene revancha.
refusal-not-last-opponent = Tu última partida aquí no fue contra { $member }. Para jugar con esa persona, usa { $challenge }.
refusal-bot-not-last-opponent = Tu última partida aquí no fue contra mí. Juega contra mí con { $play }.

## Offers.

refusal-self-challenge = No puedes retarte a ti.
refusal-name-another = Nombra a otra persona, o juega contra mí con { $play }.
refusal-no-offer = No tienes pendiente ninguna propuesta así. Haz una con { $challenge }.
refusal-own-offer = Esa propuesta es tuya. Para retirarla, usa { $cancel }.
refusal-say-which-offer = Tienes { $count } propuestas abiertas. Dime la de quién, como en { $accept }.
refusal-pick-an-offer = Tienes { $count } propuestas abiertas. Elige una abajo.
refusal-nothing-to-cancel = Aquí no tienes ninguna propuesta que retirar.
refusal-offer-gone = Esa propuesta ya no está abierta.
refusal-offer-not-for-you = Esa propuesta es para otra persona.
refusal-open-offer = Ese reto está abierto a cualquiera, así que no hace falta rechazarlo.
refusal-already-asked = Ya lo pediste, y aún falta la respuesta.
refusal-undo-was-declined = Eso ya se rechazó. Puedes volver a pedirlo tras la próxima jugada, o { $when }.
refusal-offer-was-declined = { $member } ya lo rechazó. Puedes volver a pedirlo { $when }.

## Coaching.

refusal-hints-off = En esta partida las pistas están desactivadas.
refusal-analysis-is-a-hint = Eso sería una pista en tu partida en curso, y las pistas están desactivadas. Pregunta de nuevo cuando termine.
refusal-solving-off = Por ahora aquí no doy soluciones, así que te toca descubrirlo. Quien gestiona el canal aún puede pedirlas con un comando de barra diagonal.
refusal-in-contest = Hasta que termine tu duelo puntuado o tu partida de torneo, no tienes pistas, análisis, partidas contra mí ni otro duelo, en ningún canal.
refusal-family-in-contest = Hasta que termine tu duelo puntuado o tu partida de torneo, no te doy pistas ni análisis de juegos de su tipo. Todo lo demás sigue disponible.
refusal-member-in-contest = { $member } tiene que terminar antes un duelo puntuado o una partida de torneo.
refusal-no-undo-in-contest = En un duelo puntuado o un torneo no se puede deshacer.
refusal-position-in-contest = Eso se está jugando aquí en un duelo puntuado o un torneo, así que solo respondería en privado. Usa un comando de barra diagonal o un botón.
refusal-only-in-private = A eso solo respondería en privado. Usa un comando de barra diagonal o un botón.
refusal-no-moves = Esa partida no tiene jugadas que analizar.
refusal-no-turning-point = En esa partida nadie dejó escapar la victoria, así que no hay momento decisivo.

## Places and permissions.

refusal-not-here = Me pidieron que no juegue en este canal.
refusal-not-admin = Para eso hace falta el permiso «Gestionar canales».
refusal-daily-needs-permission = No puedo escribir en este canal, así que no cambié nada. Dame aquí el permiso «{ $permission }» y vuelve a intentarlo.
refusal-not-server-admin = Para todo el servidor hace falta el permiso «Gestionar servidor». Si es solo para este canal, añade `scope:channel`.
refusal-needs-server = Eso solo funciona en un servidor. Aquí puedes jugar contra mí, aprender y resolver acertijos.
refusal-not-as-guest = En este chat solo estoy de visita, así que no hay relojes, puntuaciones ni torneos. Para eso hace falta un servidor que me haya añadido.
refusal-not-in-server = Este servidor añadió mis comandos, pero no a mí, así que aquí solo puedo responder: no hay relojes, puntuaciones ni torneos. Para eso, quien lo administre puede añadirme con el enlace de invitación de quien me aloja.
refusal-not-in-thread = No estoy en este hilo privado, así que aquí solo puedo responder: no hay relojes, puntuaciones ni torneos. Para eso, mencióname en el hilo, y así entro.
refusal-answers-are-private = Aquí nadie vería tu reto: no tienes el permiso Usar aplicaciones externas, así que Discord solo te muestra mis respuestas a ti. Pídeselo a quien administre, o reta por mensaje directo.

## No fault of the member's.

refusal-analysis-busy = Estoy con otros cálculos. Vuelve a intentarlo en un momento.
refusal-too-many-large-games = No me caben más partidas grandes. Prueba con una más pequeña, o inténtalo más tarde.
refusal-flooding = Son demasiados comandos. Te vuelvo a escuchar en un minuto como mucho.
refusal-busy = Hay tanta actividad en este canal que tuve que saltarme eso. Vuelve a intentarlo en un momento.
refusal-not-saved = Mi base de datos no responde, así que esa jugada o comando no se aplicó. Vuelve a intentarlo en un momento.
refusal-broken = Algo falló por mi parte, y no cambió nada. Vuelve a intentarlo.

## Words that are no command.

unclear-near-verb = No conozco `{ $typed }`. ¿Querías decir { $nearest }?
unclear-see-games = Con { $games } ves a qué se puede jugar.
unclear-move = No entendí esa jugada. Prueba con { $examples }.
unclear-length = Indica la duración con su unidad, como `10m` o `1h`.
unclear-condition = Una condición dice qué cartas quedan: «un 5», «dos treses», «ningún 6» o «dos de cada», y puedes unir varias con «y».
unclear-condition-alone = Una condición afina la prueba de un número, como en { $example }.
unclear-extra-words = No entendí lo que va después de `{ $verb }`. Usa { $examples }.
unclear-unwanted-member = Con `{ $verb }` no se puede nombrar a nadie, así que no hice nada.
unclear-member-without-verb = Nombraste a un miembro, pero sin un comando. Para jugar con esa persona, usa { $challenge }.
unclear-contradiction = Indica solo un juego, un nivel, un turno, un reloj y un miembro.
unclear-not-a-mention = Para nombrar a alguien, escribe @ y elige su nombre en la lista que aparece.
unclear-nobody-named = Di a quién: escribe @ y elige al miembro en la lista.
unclear-other-bot = Otros bots no pueden jugar.
unclear-names-the-bot = Eso es para un miembro, y yo solo soy el bot. Nombra a otra persona, o no nombres a nadie.
unclear-topic = No tengo ningún comando llamado { $typed }.
unclear-only-between-members = `puntuada`, `sin pistas` y `reloj` son para partidas entre miembros: mira { $help }.
unclear-only-against-the-bot = Los niveles y `privada` son para partidas contra mí: mira { $help }.
unclear-course = Los cursos son { $courses }.
unclear-lesson = Las lecciones de **{ $title }** van de la 1 a la { $lessons }.
unclear-button = No conozco ese botón.
