move-you-can = Du kannst { $choices } nehmen.
move-which-row = Nenne auch die Reihe, etwa { $example }.
move-did-you-mean = Meintest du { $play }?
move-or-new-game = Meintest du { $play } oder eine neue Partie **{ $title }**?
button-new-game = Neue Partie

refusal-not-your-turn = Gerade ist { $name } dran.
refusal-off-script = Halte dich in dieser Lektion an den Plan: { $play }.
refusal-no-game = Du hast hier keine Partie.
refusal-start-one = Starte eine mit { $play }.
refusal-they-are-playing = { $one } und { $other } haben hier schon eine Partie.
refusal-my-games-are-private = Deine Partien siehst nur du. Tippe, um sie zu sehen.
unclear-needs-two = Nenne zwei verschiedene Mitglieder, etwa so: { $referee }.
refusal-member-has-no-game = { $member } hat hier keine Partie.
refusal-no-finished-game = Hier gibt es noch keine beendete Partie.
refusal-not-your-game = Das ist nicht deine Partie.
refusal-game-over = Diese Partie ist vorbei.
refusal-game-over-but-playing = Die Partie ist vorbei. Hier ist die, die du gerade spielst.
refusal-old-board = Das hat nichts geändert, denn die Partie ist schon weiter. So steht sie jetzt.
refusal-not-your-button = Dieser Button ist für jemand anderen.
refusal-private-game = { $member } spielt diese Partie privat.
refusal-private-board = Deine Partie ist privat, und was du hier schreibst, sehen alle. Tippe auf { $button } oder nutze { $board }.
refusal-private-result = Diese Partie war privat, und was du hier schreibst, sehen alle. Nutze einen Slash-Befehl, etwa { $review }.
refusal-private-needs-slash = Auf geschriebene Nachrichten kann ich nur öffentlich antworten. Nutze `/nim play private:True` oder schick mir eine Direktnachricht.
refusal-daily-is-private = Das Tagesrätsel ist für alle gleich, darum wird es privat gespielt.
button-open-daily = Tagesrätsel öffnen
refusal-finished-record = Diese Partie ist schon vorbei. `lösen` und `analyse` gehen aber noch.
refusal-already-playing = Du hast hier schon eine Partie gegen { $member }. Spiel erst die zu Ende.
refusal-which-to-end = { $member } hat hier mehrere Partien. Welche soll ich annullieren?
refusal-still-playing = Deine Partie läuft noch. Spiel sie erst zu Ende oder nutze { $resign }.
refusal-still-playing-here = Deine Partie läuft noch. Spiel sie erst zu Ende.
refusal-channel-full = Dieser Kanal ist mit { $limit } { $limit ->
        [one] Partie
       *[other] Partien
    } voll. Weich in einen Thread aus oder warte, bis eine endet.
refusal-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen könntest.
refusal-no-rematch = Dafür gibt es keine Revanche.
refusal-not-last-opponent = Deine letzte Partie hier war nicht gegen { $member }. Fordere die Person mit { $challenge } heraus.
refusal-bot-not-last-opponent = Deine letzte Partie hier war nicht gegen mich. Tritt mit { $play } gegen mich an.

## Offers.

refusal-self-challenge = Du kannst dich nicht selbst herausfordern.
refusal-name-another = Nenne jemand anderen oder tritt mit { $play } gegen mich an.
refusal-no-offer = So ein Angebot wartet nicht auf dich. Mach selbst eins mit { $challenge }.
refusal-own-offer = Das ist dein eigenes Angebot. Mit { $cancel } ziehst du es zurück.
refusal-say-which-offer = Auf dich warten { $count } Angebote. Sag, wessen du meinst, etwa mit { $accept }.
refusal-pick-an-offer = Auf dich warten { $count } Angebote. Wähle unten eins aus.
refusal-nothing-to-cancel = Du hast hier kein Angebot, das du zurückziehen könntest.
refusal-offer-gone = Dieses Angebot gilt nicht mehr.
refusal-offer-not-for-you = Dieses Angebot ist für jemand anderen.
refusal-open-offer = Diese Herausforderung gilt allen, du musst sie also nicht ablehnen.
refusal-already-asked = Du hast schon gefragt, und die Antwort steht noch aus.
refusal-undo-was-declined = Das wurde abgelehnt. Du kannst nach dem nächsten Zug wieder fragen, oder { $when }.
refusal-offer-was-declined = { $member } hat das abgelehnt. Du kannst { $when } wieder fragen.

## Coaching.

refusal-hints-off = In dieser Partie sind Tipps ausgeschaltet.
refusal-analysis-is-a-hint = Das wäre ein Tipp für deine laufende Partie, und Tipps sind ausgeschaltet. Frag danach noch einmal.
refusal-solving-off = Lösungen sind hier gerade ausgeschaltet, du musst also selbst knobeln. Wer den Kanal verwaltet, bekommt sie weiter per Slash-Befehl.
refusal-in-contest = Solange dein gewertetes Match oder deine Arena-Partie läuft, gibt es für dich in keinem Kanal Tipps, Analysen, Partien gegen mich oder ein weiteres Match.
refusal-family-in-contest = Solange dein gewertetes Match oder deine Arena-Partie läuft, gibt es für Spiele dieser Art keine Tipps und keine Analysen. Alles andere steht dir offen.
refusal-member-in-contest = { $member } muss erst ein gewertetes Match oder eine Arena-Partie zu Ende spielen.
refusal-no-undo-in-contest = In gewerteten Matches und in der Arena wird kein Zug zurückgenommen.
refusal-position-in-contest = Das wird hier gerade in einem gewerteten Match oder einer Arena gespielt, darum antworte ich nur privat. Nutze einen Slash-Befehl oder einen Button.
refusal-only-in-private = Darauf antworte ich nur privat. Nutze einen Slash-Befehl oder einen Button.
refusal-no-moves = In dieser Partie gibt es keine Züge zu analysieren.
refusal-no-turning-point = In dieser Partie hat niemand einen Sieg verschenkt, sie hat also keinen Wendepunkt.

## Places and permissions.

refusal-not-here = In diesem Kanal soll ich nicht spielen.
refusal-not-admin = Dafür brauchst du die Berechtigung „Kanäle verwalten“.
refusal-daily-needs-permission = Ich darf in diesem Kanal nichts posten, also bleibt alles, wie es war. Gib mir hier die Berechtigung „{ $permission }“ und versuch es noch einmal.
refusal-not-server-admin = Für den ganzen Server brauchst du die Berechtigung „Server verwalten“. Soll es nur für diesen Kanal gelten, ergänze `scope:channel`.
refusal-needs-server = Das geht nur auf einem Server. Hier kannst du gegen mich spielen, lernen und Rätsel lösen.
refusal-not-as-guest = In diesem Chat bin ich nur zu Gast, darum gibt es keine Uhr, Wertung oder Arena. Dafür braucht es einen Server, der mich hinzugefügt hat.
refusal-not-in-server = Dieser Server hat meine Befehle hinzugefügt, aber nicht mich, darum kann ich hier nur antworten: keine Uhr, Wertung oder Arena. Dafür kann mich ein Admin mit dem Einladungslink der Person hinzufügen, die mich betreibt.
refusal-not-in-thread = Ich bin nicht in diesem privaten Thread, darum kann ich hier nur antworten: keine Uhr, Wertung oder Arena. Erwähne mich dafür im Thread, dann bin ich dabei.
refusal-answers-are-private = Hier sähe niemand deine Herausforderung: Dir fehlt die Berechtigung „Externe Apps verwenden“, darum zeigt Discord meine Antworten nur dir. Bitte einen Admin darum oder fordere per Direktnachricht heraus.

## No fault of the member's.

refusal-analysis-busy = Ich rechne gerade an etwas anderem. Bitte versuch es gleich noch einmal.
refusal-too-many-large-games = Mehr große Spiele schaffe ich gerade nicht. Nimm ein kleineres oder versuch es später.
refusal-flooding = Das sind zu viele Befehle. Spätestens in einer Minute höre ich dir wieder zu.
refusal-busy = In diesem Kanal ist zu viel los, darum musste ich das auslassen. Bitte versuch es gleich noch einmal.
refusal-not-saved = Meine Datenbank antwortet nicht, darum wurde der Zug oder Befehl nicht ausgeführt. Bitte versuch es gleich noch einmal.
refusal-broken = Bei mir ist etwas schiefgegangen, und nichts wurde geändert. Bitte versuch es noch einmal.

## Words that are no command.

unclear-near-verb = `{ $typed }` kenne ich nicht. Meintest du { $nearest }?
unclear-see-games = { $games } zeigt, was du spielen kannst.
unclear-move = Diesen Zug verstehe ich nicht. Probier { $examples }.
unclear-length = Gib die Dauer mit Einheit an, etwa `10m` oder `1h`.
unclear-condition = Eine Bedingung sagt, welche Karten übrig sind: „eine 5“, „zwei Dreien“, „keine 6“ oder „zwei von jeder“, und „und“ verbindet mehrere.
unclear-condition-alone = Eine Bedingung engt die Prüfung einer Zahl ein, wie in { $example }.
unclear-extra-words = Die Wörter nach `{ $verb }` verstehe ich nicht. Nutze { $examples }.
unclear-unwanted-member = Bei `{ $verb }` lässt sich kein Mitglied nennen, darum habe ich nichts getan.
unclear-member-without-verb = Du hast ein Mitglied genannt, aber keinen Befehl dazu. Herausfordern kannst du es mit { $challenge }.
unclear-contradiction = Nenne höchstens ein Spiel, eine Stufe, eine Seite, eine Bedenkzeit und ein Mitglied.
unclear-not-a-mention = Um ein Mitglied zu nennen, schreib @ und wähle es aus der Liste.
unclear-nobody-named = Sag, wen du meinst: Tippe @ und wähle das Mitglied aus der Liste.
unclear-other-bot = Andere Bots können nicht mitspielen.
unclear-names-the-bot = Dafür braucht es ein Mitglied, und ich bin nur der Bot. Nenne jemand anderen oder lass den Namen weg.
unclear-topic = Einen Befehl { $typed } habe ich nicht.
unclear-only-between-members = `gewertet`, `ohne tipps` und `uhr` gibt es nur in Partien zwischen Mitgliedern: siehe { $help }.
unclear-only-against-the-bot = Stufen und `privat` gibt es nur in Partien gegen mich: siehe { $help }.
unclear-course = Es gibt die Kurse { $courses }.
unclear-lesson = Der Kurs **{ $title }** hat die Lektionen 1 bis { $lessons }.
unclear-button = Diesen Button kenne ich nicht.
