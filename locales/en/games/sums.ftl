word-medley = medley, sum, sums
word-sums-part = part, game
word-course-values = values, nim values, sums, medley
preset-medley = Medley
sums-random-title = Random medley
sums-random-rule = Three small games side by side, drawn afresh. A turn is one move in one of them, and the last move wins.
sums-rule = Make one move in one part. The last move of all wins.
sums-small-print = A part that has no move left is out of play, and finishing it wins nothing. A typed move needs its part's letter only if it fits several. Nobody may pass.
sums-too-many = A sum has two to four parts.
sums-no-misere = A sum cannot be misère, and nor can its parts: their values add up only where the last move wins.
sums-part-too-large = Part { $part } is too large for a sum: finding its values would take more than 150,000 steps.
sums-lettered = A move needs the letter of its part, from A to { $last }.
sums-part-is-over = Part { $part } has no move left.
sums-which-part = In which part? Put its letter first, as in { $example }.
# On a button, so keep it short.
sums-part = Part { $part }
sums-done = finished
# $told is a whole sentence.
sums-told = { $part }: { $told }
sums-taken = { $taken } in part { $part }
sums-end = No part has a move left.
sums-aims = Small positions where stopping wins:
sums-nudge = Each part plays like a Nim row. Work out how large each of those is.
sums-is-worth = { $part } is worth { $value }
sums-values = As Nim rows, { $values }.
sums-change = { $is_larger ->
        [yes] Change part { $part } from { $from } to { $to }. That makes its value larger, which Nim never allows.
       *[no] Change part { $part } from { $from } to { $to }.
    }
sums-changes = { $is_larger ->
        [yes] It makes the value of part { $part } larger, from { $from } to { $to }.
       *[no] It changes the value of part { $part } from { $from } to { $to }.
    }
sums-left = Then { $values }, so every column is even.
button-values = What are values?
values-by-typing = { $learn } says what these values are.
course-values-title = Nim values
course-values-ask-1 = Two games at once. In B, rounds of 4 cancel out, so its 6 plays like a Nim row of 2. Can you make A and B equal?
course-values-tell-1 = The Nim row that a game plays like is its **value**. Two equal values cancel, as two equal rows do.
course-values-ask-2 = A value is **the least one that you can't move to**. From 4, A can go to 3, 1 or 0. What is 4 worth?
course-values-tell-2 = From 4 you reach the values 0 and 1 but not 2, just as from a Nim row of 2. So it is worth **2**.
course-values-ask-3 = Fill in the table. From 5 you can go to 4, 2 or 1. Which is the least value that none of them has?
course-values-tell-3 = 5 is worth **3**, so it can go to every smaller value, and you could match my row of 1.
course-values-ask-4 = Take 1, 3 or 4, and look each result up. What comes next in the table?
course-values-tell-4 = 6 is worth **2**, and 5 is worth 3: here a move can make a value **larger**. That does no harm, as the next move can bring it back.
course-values-tell-5 = 7 is worth **0**, like an empty row. From there the table repeats.
course-values-ask-6 = Two different games. Look each up by its size, where every run of pins counts as a part of its own. Can you make them cancel?
course-values-tell-6 = Matches and pins cancel like two rows, as long as their values are equal.
course-values-ask-7 = Three games, worth 2, 4 and 2. Split those into columns, as in Nim. Which part has to change, and to what?
course-values-tell-7 = The four had no partner, so the pins had to go to 0, as two equal runs. **Leave every column of the values even.**
course-values-ask-8 = Now the medley, and I won't stop you if you slip. Here are the values, for C by both its rows.
course-values-tell-8 = Every game here is a Nim row in disguise. Find the values, and you can play any sum of them perfectly.
course-values-is-reached = One move leads to a row that is worth { $value }.
course-values-not-least = A smaller value is out of reach too.
# These two start the lines of a table, so keep them short.
course-values-size = Size
course-values-value = Value
