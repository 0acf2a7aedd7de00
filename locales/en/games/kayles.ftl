word-kayles = kayles
word-ask-kayles = bowling, the bowling one, pin game, the pins one, game with the pins, skittles
word-move-pin = pin, pins, skittle, skittles
word-move-knock = knock, knock down, knock over, knock out, take down, take out, hit, bowl
# Between two pins, and after them.
word-kayles-and = and, n, plus
word-kayles-down = down, over, goes down
word-kayles-and-the-next = and the next, and the next one, and the one after, and the one after it, and the one to its right, and the one to the right, and the one on its right
word-kayles-and-the-one-before = and the one before, and the one before it, and the one to its left, and the one to the left, and the one on its left

preset-kayles = Kayles

kayles-size-needed = Kayles has a line of 1 to 40 pins, gaps included, as in `kayles 12` or `kayles 3 4`.
kayles-already-down = Pin { $pin } is already down.
kayles-no-such-pin = The pins are numbered 1 to { $pins }.
kayles-not-neighbours = Those pins are not side by side.
kayles-too-many = That is more than two pins.
kayles-name-the-pins = Name the pins by their numbers, as in { $example }.
# Moves to type.
kayles-typed-one = pin { $pin }
kayles-typed-two = pins { $pin } and { $next }

# Both titles can be typed back.
kayles-title = Kayles { $pins }
kayles-random-title = Random Kayles
kayles-random-rule = A line of pins with a few down, drawn afresh. Knock down one pin, or two that stand side by side.
kayles-rule = Take turns knocking down one pin, or two that stand side by side.
kayles-brief = one pin, or two side by side
kayles-goal = { $misere ->
        [yes] Whoever knocks down the last pin **loses**.
       *[no] Whoever knocks down the last pin wins.
    }
kayles-small-print = Pins keep their numbers, and gaps never close. The latest move is marked.
# $runs is such as "1-5, 8, 10-12".
kayles-standing = { $count ->
        [0] No pin stands.
        [one] **{ $count } pin** stands: { $runs }.
       *[other] **{ $count } pins** stand: { $runs }.
    }
kayles-figure = { $count ->
        [one] { $count } pin
       *[other] { $count } pins
    }
kayles-about-parts = Each lists the runs of standing pins by their lengths, in any order.
kayles-told = { $role ->
        [bot] I knock down { $taken }.
        [you] You knock down { $taken }.
       *[member] { $name } knocks down { $taken }.
    }
# These three are the object of "take" or "knock down".
kayles-taken-one = pin { $pin }
kayles-taken-two = pins { $pin } and { $next }
kayles-choices = { $pairs ->
        [yes] any standing pin, or two side by side
       *[no] any standing pin
    }
kayles-end = { $misere ->
        [yes] That was the last pin, which loses in misère.
       *[no] That was the last pin.
    }

## A run is pins that stand side by side.

kayles-nudge-copy = Look for a way to have a copy of every move that the other side can make.
kayles-twins-win = { $already ->
        [yes] Whoever leaves **every run of pins with an equal twin** wins, by copying each move in its twin. That is so already.
       *[no] Whoever leaves **every run of pins with an equal twin** wins, by copying each move in its twin. One move gets there.
    }
kayles-leaves-twins = It leaves every run with an equal twin, so each move can be copied.
# $values is such as "1→1, 2→2, 3→3, 4→1".
kayles-values = Each length of run plays like a row of Nim: { $values }.
kayles-play-like = { $twins ->
        [yes] Equal runs cancel, and the others ({ $runs }) play like Nim rows of { $values }.
       *[no] The runs ({ $runs }) play like Nim rows of { $values }.
    }
kayles-leaves-even = It leaves what Nim calls even columns.
kayles-single-pins = Only single pins stand ({ $count }), and whoever leaves an **odd number** of them wins.
kayles-leaves-single-pins = It leaves an odd number of single pins ({ $count }), so whoever moves next also moves last.

## The course. Each lesson asks before its first move, and tells once it is passed.

word-course-kayles = kayles
course-kayles-title = Kayles
course-kayles-ask-1 = We start at the end of a game. Can you win at once?
course-kayles-tell-1 = Whoever faces one pin, or two side by side, wins.
course-kayles-ask-2 = Three pins. Can you leave me two that I can't knock down together?
course-kayles-tell-2 = A gap splits the line. I take one single pin, and you take the other.
course-kayles-ask-3 = Four pins. Can you leave me the same problem?
course-kayles-tell-3 = One pin splits an odd line in the middle, and two split an even one.
course-kayles-ask-4 = Two runs of pins now. Can you leave yourself an answer to anything I do?
course-kayles-tell-4 = Leave **two equal runs**, then copy each of my moves in the other run.
course-kayles-ask-5 = Now the whole game, and this time I won't stop you if you slip. Only one move wins.
course-kayles-tell-5 = **Split the line in the middle, then copy.** That wins a whole line of any length.
