offer-challenge = { $from } fordert { $to } heraus: **{ $title }**.
offer-open-challenge = { $from } fordert alle heraus: **{ $title }**.
offer-set-up = { $host } bittet { $from } und { $to } zu **{ $title }**. Es geht los, wenn beide annehmen.
offer-set-up-declined = { $to } hat die Partie abgelehnt, die { $host } angesetzt hat.
offer-rematch = { $from } bittet { $to } um eine Revanche: **{ $title }** (Stand { $own }:{ $other }).
offer-undo = { $from } bittet { $to }, den letzten eigenen Zug zurücknehmen zu dürfen.

offer-coin-starts = Eine Münze entscheidet, wer anfängt.
offer-member-starts = { $member } fängt an.
offer-taker-starts = Wer annimmt, fängt an.
offer-clock = Gespielt wird mit { $span } pro Zug.
offer-no-clock = Gespielt wird ohne Uhr, jeder Zug hat { $span } Zeit.
offer-no-hints = Es gibt keine Tipps.
offer-rated = Das ist ein gewertetes Match aus zwei Partien, in dem beide je einmal die Seite haben, die gewinnen sollte. Ohne Tipps und Zugrücknahme.
offer-rated-and-slow = Währenddessen könnt ihr alles spielen, bekommt aber keine Hilfe zu Spielen dieser Art.
unrated-too-short = Das wird nicht gewertet, denn bei bestem Spiel dauert es keine fünf Züge.
unrated-too-many = Das wird nicht gewertet, denn ihr zwei habt heute (UTC) schon { $limit } gewertete Matches gespielt.
rated-needs-clock = Ein gewertetes Match braucht eine Uhr, darum gibt es hier einen Tag pro Zug.

offer-answer = Antworte mit { $accept } oder { $decline }.
offer-take-up = Wer mag, antwortet mit { $accept }.
offer-expires = Das Angebot läuft { $when } ab.
offer-replaces-earlier = Das ersetzt dein früheres Angebot.

offer-declined = { $rematch ->
        [yes] { $to } lehnt die Revanche gegen { $from } ab.
       *[no] { $to } lehnt die Herausforderung von { $from } ab.
    }
offer-withdrawn = { $rematch ->
        [yes] { $from } zieht die Bitte um Revanche zurück.
       *[no] { $from } zieht die Herausforderung zurück.
    }
offer-expired = { $rematch ->
        [yes] Das Revanche-Angebot von { $from } ist abgelaufen.
       *[no] Die Herausforderung von { $from } ist abgelaufen.
    }
