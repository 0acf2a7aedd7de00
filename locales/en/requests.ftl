## Cues in a plain sentence to the bot. The longest that is found anywhere in it counts.

word-ask-review = why did I lose, why I lost, how did I lose, how did you win, how did you beat me, go wrong, went wrong, do wrong, did wrong, mistake, mistakes, blunder, mess up, messed up, should I have, could I have, analyse, analyze, analysis, go over, go through, last game, what happened, replay
# With no game named, it is about the asker's own.
word-ask-solve = who wins, who would win, who will win, who should win, a win for, a first player win, winning position, losing position, winnable
word-ask-outlook = am I winning, am I losing, am I ahead, am I behind, are you winning, who is winning, who's winning, who is ahead, who's ahead, who is losing, why did you take, why did you play, can I still win, can I win this, can I win from here, am I lost, have I lost, a chance, any chance, my chances, how is it looking, how's it looking, am I going to win, am I going to lose, am I gonna win, am I gonna lose, doomed, was that a good move
word-ask-learn = teach, teach me how to play, teach me to play, how do I win, how to win, how can I win, how do you win, how do you always win, how do I beat, how can I beat, how to beat, winning strategy, strategy, secret, trick, lesson, lessons, tutorial, course, courses, get better, get good, improve, practise, practice, train me, coach me, learn to play, learn how to play
word-ask-rules = rule, how does this work, how does it work, how this works, how it works, how does, how do you play, how do I play, how do we play, how to play, how is, explain, instructions, the goal, the aim, the point, the objective, don't understand, don't get it, confused, what is this, what's this, am I allowed, can I take more, how many can I, supposed to, tell me about
word-ask-hint = clue, tip, tips, nudge, advice, suggest, suggestion, stuck, help me, help me out, need help, need some help, a little help, some help, a hand, what should I, which should I, how many should I, which one should I, which card should I, which row should I, what do I do, what do I play, what do I take, what would you, what now, what next, what to do, what to play, what to take, best move, good move, right move, winning move, best play, next move, no idea, no clue, I'm lost, the answer, the solution
word-ask-undo = take that back, take it back, take back, takeback, take my move back, move back, go back, oops, whoops, wrong button, wrong one, wrong move, wrong card, wrong row, misclick, misclicked, by mistake, by accident, didn't mean, made a mistake, was a mistake, change my move, redo my move, revert
word-ask-resign = resign, surrender, forfeit, concede, you win, I'm done, end the game, end this game, stop the game, stop playing, want to quit, wanna quit, don't want to play
word-ask-daily = today's, of the day, for today, puzzle today
word-ask-leaders = who's the best, who is the best, who's best, who is best, best player, best players, top player, top players, top 10, top ten, ranking, rankings, standings, high score, high scores, highscores, leader board, scoreboard, who's on top, number one, who has the highest, who has the most
word-ask-stats = rating, elo, statistics, my record, my results, my streak, my rank, my score, my profile, my progress, my wins, win rate, how am I doing, how good am I, how many games have I, how many games did I, how many times have I, how many wins, have I won
word-ask-my-games = my games, my other games, games of mine, where is it my turn, where is it my move, waiting for me, my homework, my tasks, what games am I, games am I, games do I have
word-ask-games = what games, which games, other games, more games, all games, all the games, list of games, what can I play, what can we play, what can you play, what else can, what do you play, what do you have, something else, different game, variants, variations
word-ask-easier = easier, too hard, too difficult, too good, too strong, go easy, lower the level, lower the difficulty, lower level, less hard, let me win
word-ask-harder = harder, too easy, tougher, stronger, more difficult, raise the level, raise the difficulty, higher level, next level, level up
word-ask-friend = a friend, my friend, friends, someone, somebody, someone else, another person, a human, a real person, two player, two players, multiplayer, each other
word-ask-board = whose turn, who's turn, whose move, whose go, who's next, who is next, who's up, who goes, who moves, my turn, your turn, my move, my go, how many, how much, what's left, what is left, are left, remaining, where are we, where were we, where we were, where am I, did you take, did you play, did you do, you just, you took, last move, your move, status, state, total, score, position, board, table, look like, continue, resume, carry on, my game, the game go
word-ask-rematch = one more, once more, one more time, one more game, another game, another one, another round, another go, go again, play again, try again, run it back, revenge, restart, start over, start again, best of three
word-ask-arena = tournament, arena, competition
word-ask-help = what can you do, what do you do, what are you, who are you, commands, how do I use, how to use, options
word-ask-what-is = what is, what's, what are, what does, what do, how do I, how can I, how does, how do
# Here Nim is the whole subject, and not the game of that name.
word-ask-what-is-nim = what is nim, what's nim, what are nim games
word-ask-not = no, not, don't, won't, never, refuse, without
word-ask-puzzle = brain teaser, brain teasers, riddle, riddles, problem, problems, exercise, something to solve
word-ask-retry = from my mistake, from where I went wrong, try that again, from the turning point
word-ask-forget = delete my data, erase my data, remove my data, delete my account, forget me, forget about me, delete everything
word-ask-play = play, start, begin, game, match me, round, deal, set up, take you on, beat you, bring it on, let's go, let's do, up for, fancy
word-ask-last-loses = last one loses, last loses, last match loses, last stick loses, last move loses, last card loses, last player loses, last to take loses, last to move loses, takes the last loses, takes the last one loses, takes the last match loses, takes the last stick loses, taking the last loses, taking the last one loses
word-ask-last-wins = last one wins, last wins, last match wins, last stick wins, last move wins, last to take wins, takes the last wins, takes the last one wins, takes the last match wins
word-ask-i-start = I go first, I'll go first, I start, I'll start, me first, I move first, let me start, let me go first, you go second
word-ask-you-start = you go first, you start, you first, you move first, you begin, I go second, I'll go second, go second, let me go second
# Words that make no request less sure. A denial must not be among them.
word-ask-filler = I, I'm, I'd, I'll, am, you, we, us, let's, lets, let, can, could, may, would, will, shall, do, does, is, are, it, that, this, here, there, want, wanna, like, love, need, have, get, give, gimme, tell, show, make, try, go, at, on, in, for, about, how, what, what's, which, and, so, ok, okay, hey, hi, hello, yo, um, just, some, an, another, new, quick, little, bit, really, still, right, sorry, bot, nimbot, where, whoever, who, level, mode, difficulty, time, move, then, from, be, each turn, per turn, at a time, between, versus
unsure-request = Did you mean this?
unsure-by-typing = Did you mean { $command }?
unsure-ends-game = That would end your unfinished game.
button-play-at = Play { $title } ({ $level })
button-challenge-to = Challenge to { $title }
