## A question to the class. $answer is the label of a button, and $taken the object of "take".

poll-which-move = Which move wins?
poll-does-it-win = Does stopping at { $number } always win?
poll-no-move = None wins
poll-voters = { $count ->
        [0] No votes are in yet.
        [one] **1** vote is in.
       *[other] **{ $count }** votes are in.
    }
poll-is-secret = Votes are secret, and you can change yours.
poll-closes = Closes: { $when }, or at the reveal.
poll-closed = Voting has closed.
button-reveal = Reveal
button-answer = Answer
poll-voted = { $changed ->
        [yes] Your answer is now: **{ $answer }**
       *[no] Your answer: **{ $answer }**
    }
poll-can-change = Until the reveal, you can tap another.
poll-score = Right answers: { $right } of { $voters }.
poll-wins = **Taking { $taken } wins.**
poll-for-one = Take { $taken }, for one.
poll-several-win = In all, { $count } moves win.
poll-none-wins = **No move wins.**
button-play-out = Play out “{ $answer }”
poll-played-out = “{ $answer }”, against perfect play
poll-winner = { $class_wins ->
        [yes] You win!
       *[no] I win.
    }
refusal-poll-gone = That question has expired.
refusal-poll-closed = Voting on that question has closed.
refusal-too-many-answers = A question can offer at most { $limit } moves. Choose a smaller game or a later position.
refusal-not-revealed = Only somebody who manages this channel can reveal the answer. I know a co-teacher once they have used a teacher's command here.
refusal-poll-is-open = That could give away the answer to an open question. Try again once it is revealed, or { $when } at the latest.
