bad-switch = Ce paramètre vaut `on` ou `off`.
bad-prefix = Un préfixe compte 1 à 16 lettres, chiffres ou signes parmi `!?.,;$%&+=-`, et commence par un signe ou une lettre.
bad-finished-game = Cette partie est déjà finie.
bad-level = Les niveaux sont `easy`, `medium`, `hard` et `perfect`.
bad-board = Le plateau est `emoji` ou `plain`.
bad-clock = Le chrono va de `30s` à `3j`, avec son unité, comme dans `chrono 2m`, ou vaut `off`.
bad-language = La langue doit être { $codes }.
