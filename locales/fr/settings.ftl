bad-switch = Ce paramètre vaut `on` ou `off`.
bad-prefix = Un préfixe compte 1 à 16 lettres, chiffres ou signes parmi `!?.,;$%&+=-`, et commence par un signe ou une lettre.
bad-finished-game = Cette partie est déjà finie.
bad-level = Les niveaux sont `easy`, `medium`, `hard` et `perfect`.
bad-board = Le plateau est `emoji` ou `plain`.
unclear-daily-needs-channel = L'énigme du jour se publie dans un seul salon. Règle-la à part, ou avec `scope:channel`.
bad-clock = Le chrono va de `30s` à `3j`, avec son unité, comme dans `chrono 2m`, ou vaut `off`.
bad-language = La langue doit être { $codes }.
bad-zone = Un fuseau horaire porte le nom d'une ville, comme `Europe/Paris` ou `America/Toronto`.
