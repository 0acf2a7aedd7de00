## Typed umlauts lose their dots, so "ä" also covers "a", while "ae" is a spelling of its own.

word-verb-play = spielen, spiel, ich spiele, spiele gegen, lass uns spielen, neu, neues Spiel, neue Partie, starten, starte
word-verb-challenge = duell, herausfordern, herausforderung, fordere, ich fordere
word-verb-referee = schiedsrichter, schiri
word-verb-accept = annehmen/ich nehme an/akzeptieren, angenommen
word-verb-decline = ablehnen/ich lehne ab, abgelehnt
word-verb-cancel = abbrechen, zurückziehen, zurueckziehen
word-verb-take = nimm, nehmen, zug
word-verb-board = brett/spielfeld/spielbrett, stellung, zeig, zeige, zeigen
word-verb-hint = tipp/tip/hinweis/ein Tipp/einen Tipp, tipps, gib mir einen Tipp
word-verb-why = warum, wieso, weshalb, wer gewinnt, wer liegt vorn, wer liegt vorne
# A lone "zurück" in chat means "I'm back", so it only counts when said to the bot.
word-verb-undo = rückgängig/rueckgaengig/Zug zurück/Zug zurueck, zurück, zurueck, zurücknehmen, zuruecknehmen
word-verb-resign = aufgeben, stopp, aufhören, aufhoeren, beenden
word-verb-rematch = revanche, nochmal, noch mal, noch einmal, noch eine Runde
word-verb-record = protokoll, notation
word-verb-games = spiele, spieleliste
word-verb-rules = regeln/spielregeln, anleitung
word-verb-help = hilfe, befehle
word-verb-solve = lösen, loesen, löse, loese, lösung, loesung
word-verb-count = zählen, zaehlen, zähle, zaehle
word-verb-keys = schlüssel, schluessel, schlüsselstellungen, schluesselstellungen
word-verb-list = liste, auflisten
word-verb-review = analyse/analysieren, analysiere, rückblick, rueckblick
word-verb-retry = neuversuch/neuer Versuch, wiederholen, nochmal versuchen
word-verb-learn = lernen, lerne, kurs, kurse
word-verb-puzzle = rätsel, raetsel
word-verb-daily = tagesrätsel, tagesraetsel, Rätsel des Tages, Raetsel des Tages
word-verb-stats = statistik, statistiken, ergebnisse
word-verb-leaderboard = rangliste, bestenliste
word-verb-arena = arena, turnier
word-verb-join = mitmachen, beitreten, mitspielen
word-verb-leave = verlassen, aussteigen
word-verb-forget = vergiss, vergessen

word-heard-why = wer gewinnt, wer liegt vorn, wer liegt vorne
word-heard-rematch = nochmal, noch mal, noch einmal, nochmal spielen, noch eine Runde
word-heard-give-up = ich gebe auf, ich geb auf, ich gebs auf, gebe auf, ich kapituliere
word-yes = ja, jo, jap, jep, klar, ja klar, na klar, gern, gerne, ja gern, ja gerne
word-no = nein, ne, nee, nö, noe, lieber nicht, nein danke

## Options.

word-level-easy = leicht, einfach
word-level-medium = mittel
word-level-hard = schwer, schwierig
word-level-perfect = perfekt
word-side-first = zuerst, erster, erste, als Erster, als Erste, als Erstes
word-side-second = danach, zweiter, zweite, als Zweiter, als Zweite, als Zweites
word-rated = gewertet, mit Wertung
word-private = privat
word-no-hints = ohne Tipps, keine Tipps, ohnetipps
word-clock = uhr, bedenkzeit
word-clock-off = aus, keine
word-seconds = sek, sekunde, sekunden
word-minutes = min, minuten
word-hours = std, stunde, stunden
word-days = tag, tage, tagen
word-weeks = woche, wochen
word-span-joint = und
word-half = halbe, halben, halb
word-lasting = für, fuer, dauer
word-at = bei
word-if = wenn, falls, solange, sofern
word-best = beste, besten
word-lesson = lektion
word-page = seite
word-rush = sprint, rätselsprint, raetselsprint
word-ratings = wertung, wertungen
word-arena-start = starten, beginnen, los
word-arena-end = beenden, ende, stopp, abbrechen
word-arena-kick = ausschließen, rauswerfen, entfernen
word-me = mich, mir
word-confirm = bestätigen, bestaetigen, ja

## These change nothing.

word-courtesy = bitte
word-thanks = danke, danke schön, danke schoen, dankeschön, dankeschoen, vielen Dank
word-around-game = gegen, mit, alle, jeden, jemanden, spiel, partie, runde, ein, eine, auf, stufe, zu, zum, von, heraus, zwischen
word-after-verb = mein, meine, meinen, das, den, die, spiel, partie, brett, zug, letzte, letzten, jetzt, mal, machen, spielen

## One line on each command.

summary-play = Starte eine Partie gegen mich
summary-challenge = Fordere ein Mitglied oder alle heraus; ich leite die Partie
summary-referee = Setze eine Partie zwischen zwei anderen an, die beide annehmen
summary-accept = Nimm eine Herausforderung, Revanche oder Zugrücknahme an
summary-decline = Lehne eine Herausforderung, Revanche oder Zugrücknahme ab
summary-cancel = Zieh dein Angebot zurück
summary-take = Mach einen Zug
summary-board = Zeig die Stellung
summary-hint = Erst ein Anstoß, dann die Idee, dann der Zug
summary-why = Erfahre, wer auf Gewinn steht und warum; zählt als Tipp
summary-undo = Nimm deinen letzten Zug zurück; im Duell nur mit Zustimmung
summary-resign = Gib deine Partie auf
summary-rematch = Spiel noch einmal, mit getauschten Seiten
summary-record = Zeig eine Partie als Zeile, die überall als Spielname gilt
summary-games = Zeig alle Spiele, laufende Partien und neue Ergebnisse
summary-rules = Lies, wie ein Spiel geht
summary-help = Zeig alle Befehle oder Hilfe zu einem
summary-solve = Zeig, wer gewinnt, mit welchen Zügen und warum
summary-count = Zähle die möglichen Spielverläufe
summary-keys = Zeig die Schlüsselstellungen oder prüfe eine Vermutung
summary-list = Liste die möglichen Spielverläufe auf
summary-review = Zeig, wo eine Partie kippte und was gewonnen hätte
summary-retry = Spiel deine letzte Partie ab dem Wendepunkt neu
summary-learn = Lerne in einem Kurs, wie man gewinnt
summary-puzzle = Gewinne eine Stellung; mit jedem Erfolg wird es schwerer
summary-daily = Löse die fünf Stellungen von heute, für alle gleich, und halte deine Serie
summary-stats = Zeig Ergebnisse, Wertung und Serie
summary-leaderboard = Zeig die Besten dieses Servers
summary-arena = Eröffne ein Turnier in diesem Kanal oder zeig den Stand
summary-join = Mach in der Arena dieses Kanals mit
summary-leave = Verlasse die Arena dieses Kanals
summary-forget = Lösche nach einer Rückfrage alles, was ich über dich weiß
