arena-heading = **Arena** · { $title }
arena-ends = termina { $when }
arena-terms = Ganhe o máximo que puder em { $length }, com { $clock } por jogada e sem dicas. A vitória vale 2 pontos, ou 3 pelo lado que deveria perder.
arena-join-by-typing = Participe com { $join }. Quem organiza dá a largada com { $start }.
arena-join-by-tapping = Aperte Entrar para participar. Quem organiza aperta Começar.
arena-joined = { $count ->
        [0] Ninguém entrou ainda.
       *[other] Quem já entrou ({ $count }): { $names }
    }
arena-in-the-way = Este canal já tem uma arena.
arena-started = Começou, com { $players } participantes. Quem chegar depois ainda pode entrar.
arena-started-short = Começou, e a primeira partida sai quando duas pessoas tiverem entrado.
arena-resumed = Eu reiniciei, e todas as partidas continuam. Aperte Meu tabuleiro para recuperar a sua.
arena-pairing = { $first } começa contra { $second }.
arena-ends-solo-game = Isso encerra uma partida em andamento contra mim.
arena-points = Isso vale { $points } pontos.
arena-no-points = Isso não vale pontos, porque quem perdeu nem chegou a jogar.
arena-boards-are-private = Em uma arena tão grande, os tabuleiros são privados. Toque em { $button } para acompanhar as suas partidas. Jogadas digitadas continuam valendo.
arena-table-note = { $players } participantes. Esta lista se atualiza sozinha, e o seu tabuleiro mostra a sua posição.
arena-standings-come-here = A classificação aparece aqui após o primeiro resultado.
arena-kicked = { $member } está fora desta arena.
arena-paused = { $member } fica em pausa até entrar de novo.
arena-playing-elsewhere = Sem adversário até acabar o confronto ranqueado ou a partida de arena em outro canal: { $names }.
arena-line = { $place } { $member } · **{ $points }** (ganhou { $won } de { $played })
arena-ended = A arena terminou
button-new-arena = Nova arena
arena-none-yet = Este canal não tem nenhuma arena anterior. Abra uma com { $arena }.
button-more-standings = Mais
arena-called-off = A arena de **{ $title }** fechou sem começar.
void-arena-over = A arena terminou antes, então a partida foi anulada.
void-kicked = Alguém foi tirado da arena, então a partida foi anulada.

seat-outside = { $member }, você não está nesta arena.
seat-waiting-for-start = { $member }, você está dentro. A arena ainda não começou.
seat-waiting-for-opponent = { $member }, você está dentro, e joga com a próxima pessoa que ficar livre.
seat-playing-elsewhere = { $member }, você está dentro, e joga quando acabar o seu confronto ranqueado ou a sua partida de arena em outro canal.
seat-staying = { $member }, você está dentro, e terá outra partida depois desta.
seat-leaving = { $member }, esta é a sua última partida até você entrar de novo.
seat-paused = { $member }, você está em pausa e mantém os seus pontos. Entre de novo para continuar.
seat-updates-itself = Suas partidas vão aparecer nesta mensagem.
seat-place = Seus pontos: **{ $points }**. Sua posição: { $place } de { $players }.
seat-new-game = **Nova partida** contra { $opponent }.
seat-game = Você está jogando contra { $opponent }.
seat-opponent-to-move = Esperando { $opponent } jogar.
seat-closed = A arena terminou. O resultado está no canal.

refusal-in-arena = { $member } está jogando na arena deste canal, e antes precisa usar { $leave }.
refusal-not-in-arena = Você não está nesta arena. Para participar, use { $join }.
refusal-not-an-entrant = { $member } não está nesta arena.
refusal-was-kicked = Tiraram você desta arena, e não dá para entrar de novo.
refusal-between-arena-games = Você está sem partida agora. A próxima começa assim que alguém ficar livre.
refusal-no-arena = Não há arena aqui. Abra uma com { $arena }.
refusal-arena-gone = Essa arena já terminou.
refusal-arena-under-way = A arena já começou.
refusal-arena-full = Esta arena está lotada, com { $limit } participantes.
refusal-arena-length = Uma arena dura de { $shortest } a { $longest }.
refusal-arena-needs-clock = Uma arena precisa de relógio, para ninguém deixar o outro lado esperando.
refusal-not-organiser = Só pode conduzir uma arena quem a organiza, ou quem administra, com `/nim-arena`.
