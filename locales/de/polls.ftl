poll-which-move = Welcher Zug gewinnt?
poll-does-it-win = Gewinnt immer, wer auf { $number } landet?
poll-no-move = Keiner gewinnt
poll-voters = { $count ->
        [0] Noch keine Stimme.
        [one] **1** Stimme ist da.
       *[other] **{ $count }** Stimmen sind da.
    }
poll-is-secret = Die Stimmen sind geheim, und du kannst deine ändern.
poll-closes = Schluss: { $when }, oder mit der Auflösung.
poll-closed = Die Abstimmung ist beendet.
button-reveal = Auflösen
button-answer = Lösung
poll-voted = { $changed ->
        [yes] Deine neue Antwort: **{ $answer }**
       *[no] Deine Antwort: **{ $answer }**
    }
poll-can-change = Bis zur Auflösung kannst du eine andere wählen.
poll-score = Richtige Antworten: { $right } von { $voters }.
poll-wins = **Es gewinnt, wer { $taken } nimmt.**
poll-for-one = Nimm zum Beispiel { $taken }.
poll-several-win = Insgesamt gewinnen { $count } Züge.
poll-none-wins = **Kein Zug gewinnt.**
button-play-out = „{ $answer }“ durchspielen
poll-played-out = „{ $answer }“ gegen perfektes Spiel
poll-winner = { $class_wins ->
        [yes] Du gewinnst!
       *[no] Ich gewinne.
    }
refusal-poll-gone = Diese Frage ist abgelaufen.
refusal-poll-closed = Die Abstimmung zu dieser Frage ist beendet.
refusal-too-many-answers = Eine Frage bietet höchstens { $limit } Züge an. Wähle ein kleineres Spiel oder eine spätere Stellung.
refusal-not-revealed = Auflösen kann nur, wer diesen Kanal verwaltet. Weitere Lehrkräfte erkenne ich, sobald sie hier einen Befehl für Lehrkräfte benutzt haben.
refusal-poll-is-open = Das könnte die Antwort auf eine offene Frage verraten. Versuch es nach der Auflösung wieder, spätestens { $when }.
