## Lessons

lesson-slide-and-leap-name = Slide and leap
lesson-slide-and-leap-about = The two moves, and your first win.
first-shown = Fold the row into one pile. Piles move left, onto the same suit or rank.
first-slide = Same suit, next door: slide { CARD("9C") } onto { CARD("KC") }.
first-leap = Same rank, three places away: leap { CARD("6H") } onto { CARD("6S") }.
first-neighbours = Each move makes new neighbours. Keep { CARD("9H") } on top: slide it onto { CARD("6H") }.
first-win = Slide { CARD("9C") } onto { CARD("9H") }. One pile is a win!
first-shown-done = Those are all the moves: a slide goes one place, and a leap goes three. Only top cards count.
first-alone = Your turn. Fold this row into one pile.
first-alone-stuck = Keep a queen on top that matches the 4s by suit.
first-alone-done = You have won your first puzzle!

## Terms that How to play explains

term-par-name = Par
term-par = The fewest piles that a deal allows. Finding it takes sight of the stock, so even perfect choices often end above par.
term-assisted-name = Assisted
term-assisted = A game in which you used undo, a hint or the live verdict before the finish. Assisted games have statistics and bests of their own.
term-review-name = Review
term-review = After a game, the review steps through it, names each mistake and lets you try for a better move.
term-streak-name = Streak
term-streak = Days in a row on which you finished that day's deal, with any result. A day caught up later does not count. Statistics also count your wins and good games in a row.
