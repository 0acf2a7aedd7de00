bad-switch = Essa opção só pode ser `on` ou `off`.
bad-prefix = Um prefixo tem de 1 a 16 letras, dígitos ou sinais entre `!?.,;$%&+=-`, e começa com sinal ou letra.
bad-finished-game = Essa partida já acabou.
bad-level = Os níveis são `easy`, `medium`, `hard` e `perfect`.
bad-board = O tabuleiro é `emoji` ou `plain`.
unclear-daily-needs-channel = O enigma do dia é publicado em um só canal. Ative-o em separado, ou com `scope:channel`.
bad-clock = O relógio vai de `30s` a `3d` e precisa da unidade, como em `relógio 2m`, ou fica `off`.
bad-language = O idioma pode ser { $codes }.
bad-zone = Um fuso horário leva o nome de uma cidade, como `America/Sao_Paulo` ou `America/Manaus`.
