bad-switch = Este ajuste es `on` u `off`.
bad-prefix = Un prefijo tiene de 1 a 16 letras, cifras o signos de entre `!?.,;$%&+=-`, y empieza por un signo o una letra.
bad-finished-game = Esa partida ya terminó.
bad-level = Los niveles son `easy`, `medium`, `hard` y `perfect`.
bad-board = El tablero es `emoji` o `plain`.
unclear-daily-needs-channel = El acertijo del día se publica en un solo canal. Actívalo por separado, o con `scope:channel`.
bad-clock = El reloj va de `30s` a `3d` y lleva su unidad, como en `reloj 2m`, o se quita con `off`.
bad-language = El idioma puede ser { $codes }.
bad-zone = Una zona horaria lleva el nombre de una ciudad, como `Europe/Madrid` o `America/Mexico_City`.
