# Each lesson asks before its first move, and tells once it is passed.

word-course-13 = 13, matches, 13 matches
course-13-title = 13 matches
course-13-ask-1 = We start at the end of a game. Three matches are left. Can you win at once?
course-13-tell-1 = Whoever faces 1, 2 or 3 matches takes them all and wins.
course-13-ask-2 = Now one step back. You can't take all five. How many do you want to leave me?
course-13-tell-2 = Leaving **4** wins: whatever I take, you can take the rest.
course-13-ask-3 = Seven matches. What can you leave to give me the same problem?
course-13-tell-3 = From 5, 6 or 7 you can always leave 4. So getting to 4 is as good as taking the last match.
course-13-ask-4 = Ten matches, and 4 is out of reach. What can you leave so that you get to 4 next time, whatever I do?
course-13-tell-4 = Leave **8**, then make my take and yours add up to 4. The key numbers are 4 apart.
course-13-ask-5 = Now the whole game, and this time I won't stop you if you slip. What is the next key number?
course-13-tell-5 = Take 1 to leave 12, then make every round add up to 4: 12, 8, 4, 0. Nobody can beat that.

word-course-nim = nim, 3-4-5, classic, classic nim, rows, 3 4 5, 3-4-5 nim
course-nim-title = 3-4-5 Nim
course-nim-ask-1 = We start at the end of a game. If you empty a row, I take the other. What else could you do?
course-nim-tell-1 = Two single matches win for whoever leaves them: I take one, and you take the last.
course-nim-ask-2 = Larger rows now. What could you leave so that you have an answer to anything I do?
course-nim-tell-2 = Leave **two equal rows**, then copy each of my moves in the other row.
course-nim-ask-3 = Three rows. Can you turn this into something that you already know?
course-nim-tell-3 = Pairs are safe to leave. To find pairs in unequal rows, split each row into fours, twos and ones: 5 is 4 + 1, and 3 is 2 + 1.
course-nim-ask-4 = Split these rows into fours, twos and ones. Which row has the largest piece without a partner?
course-nim-not-4 = There is a four without a partner, and no move in that row can mend that.
course-nim-tell-4 = The fours and the twos were odd, so row 3 lost its four and gained a two: 4 + 1 became 2 + 1. Leave **every column even**: any move of mine makes one odd, and you can always rebuild a row like that.
course-nim-ask-5 = Count the fours, the twos and the ones. Which column is odd?
course-nim-not-5 = Two rows have one of those, so that column is even.
course-nim-tell-5 = The lone two was in row 3, so that was the row to change. Always look at the heaviest odd column first.
course-nim-ask-6 = Now the whole game, and this time I won't stop you if you slip. Only one move wins.
course-nim-tell-6 = Taking 2 from row 1 turns the columns 2, 1, 2 into 2, 0, 2. The same idea wins with any number of rows.

word-course-misere = misere, pearls, marienbad, misere nim
course-misere-title = Misère
course-misere-ask-1 = In misère the last match loses. We start at the end of a game: how do you make me take it?
course-misere-tell-1 = Leave **one** match, and I have no choice.
course-misere-ask-2 = In ordinary Nim you would leave two single matches. Who would take the last one then?
course-misere-tell-2 = Two single matches lose for whoever leaves them, and one wins.
course-misere-ask-3 = Only one row has more than one match. How many single matches do you want to leave?
course-misere-tell-3 = Once just one large row is left, cut it so as to leave an **odd number of single matches**.
course-misere-ask-4 = Two large rows. Does your move from ordinary Nim still work? Watch for the moment to stop copying me.
course-misere-tell-4 = While two rows are large, play ordinary Nim and leave every column of fours, twos and ones even. Only the ending changes.
course-misere-ask-5 = Now a whole game of Pearls, and this time I won't stop you if you slip.
course-misere-tell-5 = Even columns until one large row is left, then an odd number of single matches. That wins Marienbad too, if you go second.
