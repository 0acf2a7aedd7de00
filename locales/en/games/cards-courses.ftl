# Each lesson asks before its first move, and tells once it is passed.

word-course-31 = 31, thirty-one, cards, race
course-31-title = Thirty-one
course-31-ask-1 = We start at the end of a game, and for now the cards never run out. The total is 27. Can you win at once?
course-31-tell-1 = Whoever faces a total from 25 to 30 reaches 31.
course-31-ask-2 = One step back. Where can you stop so that I can't reach 31, but you then can?
course-31-tell-2 = Stopping on **24** wins: whatever I take, your card can make the pair add up to 7.
course-31-ask-3 = So 24 is as good as 31. Where can you stop to be sure of 24?
course-31-tell-3 = **17** leads to 24, as 24 leads to 31.
course-31-ask-4 = Keep counting backwards. Which first card puts you on the path?
course-31-tell-4 = The key totals are **3, 10, 17, 24**. With endless cards, they never fail.
course-31-ask-5 = Now the real game, with four of each card. You opened with a 3 and I took a 4. Follow your plan to 10, 17 and 24. What could go wrong?
course-31-tell-5 = That was meant to happen. Every 4 of mine cost you a 3, and at 28 there was none left. A key total holds only **while the cards last**.
course-31-ask-6 = Your turn to set the trap. You opened with a 5, I took another to reach 10, and I'll follow the key totals blindly. Which card can you make me run out of?
course-31-tell-6 = Each of your 2s cost me a 5, until none was left. So **open with a 5**. Then stop on a key total whenever you can, and **take a 2** whenever I have stopped on one.
course-31-ask-7 = Now the whole game against my best play, and this time I won't stop you if you slip. Which card sets the trap?
course-31-tell-7 = A 5, and then a key total or else a 2, beats every defence. An ace or a 2 can win too, but this plan does not work for them.

word-course-dudeney = dudeney, Dudeney's 37, Dudeney's, 37, no repeats, norepeat
course-dudeney-title = Dudeney's 37
course-dudeney-ask-1 = We start at the end of a game, on 35. Two cards win. Can you see both?
course-dudeney-not-1 = A 3 would make 38, which is past 37.
course-dudeney-tell-1 = A 2 makes 37. An ace wins too: on 36 I would need an ace, and yours bars it.
course-dudeney-ask-2 = With repeats, whoever faces 31 would lose. Which card bars the very one that I would need?
course-dudeney-tell-2 = A 3 leaves 3 to go, and bars the 3. A total can be safe because of **the card that reached it**.
course-dudeney-ask-3 = So stopping on 31 is not safe. Where can you stop, further back, so that I have no such trick?
course-dudeney-tell-3 = Stopping on **30** wins whichever card gets there. It is a key total.
course-dudeney-ask-4 = Keep going backwards. Where can you stop to be sure of 30, or of a card that bars my way there?
course-dudeney-tell-4 = The key totals are **11, 17, 24, 30**. When you can't stop on one, go **half the way** to the next or the one after: from 14, a 5 bars the 5 that would make 24. Never do it with a 2: I always have a card that beats that.
course-dudeney-ask-5 = Now the whole game, and this time I won't stop you if you slip. Going back from 37, the steps are 7, 6, 7, 6. Which key total comes before 11?
course-dudeney-tell-5 = Only a 4 wins: 4, 11, 17, 24, 30, 37. After it you can always stop on a key total, or go half the way to one.
