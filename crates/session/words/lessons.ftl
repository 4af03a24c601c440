## Lessons. The files in `lessons/` name these, and state what they claim.

lesson-slide-and-leap-name = Slide and leap
lesson-slide-and-leap-about = The two moves, and your first win.
first-shown = Fold the row into one pile. A pile moves left, one place or three, onto the same suit or rank.
first-shown-slide = Same suit, next door: slide { CARD("9C") } onto { CARD("KC") }.
first-shown-leap = Same rank, three places away: leap { CARD("6H") } onto { CARD("6S") }.
first-shown-neighbours = Each move makes new neighbours. Keep { CARD("9H") } on top: slide it onto { CARD("6H") }.
first-shown-win = Slide { CARD("9C") } onto { CARD("9H") }. One pile is a win!
first-shown-done = Those are all the moves: a slide goes one place, and a leap goes three. Only top cards count.
first-alone = Your turn. Fold this row into one pile.
first-alone-stuck = The top card of each pile decides what it can do next.
first-alone-done = You have won your first puzzle!

lesson-line-breaks-name = Reading a line break
lesson-line-breaks-about = A long row runs on, like a sentence.
break-shown = A long row runs on to the next line, like a sentence. It is still one row: fold it.
break-shown-slide = { CARD("7C") } is next door to { CARD("7S") }, which ends the first line. Slide it.
break-shown-leap = Count back three from { CARD("8C") }: { CARD("7C") }, { CARD("9C") }, { CARD("8D") }. Leap across the break.
break-shown-done = A line break changes nothing. Count leftwards to the start of the line, then on from the end of the line above.
break-nudged = Find a leap from the second line to the first. Count back three places from { CARD("QC") }, or from { CARD("TC") }.
break-nudged-stuck = Look for a match three places back, in the first line.
break-nudged-done = Well spotted. Moves across a break are the easiest to miss, so look there on purpose.
break-alone = Now fold this row by yourself.
break-alone-stuck = Have you counted three places back from every pile?
break-alone-done = You can read a row of any length now, even one of 52 cards.

lesson-order-matters-name = Order matters
lesson-order-matters-about = One move can spoil another.
order-shown = Three moves are open here, and only one order wins.
order-shown-first = Only { CARD("TC") } matches { CARD("4C") }, so let it move before it is covered.
order-shown-second = { CARD("TC") } has done its work. Now { CARD("TD") } may cover it.
order-shown-third = And { CARD("KD") } goes last.
order-shown-stuck = Start from the left.
order-shown-done = Before you cover a card, ask whether it has a move of its own to make first.
order-nudged = A leap needs exactly two piles in between. Sliding { CARD("QH") } onto { CARD("TH") } would close up a gap. Find the move that it would spoil, and make that first.
order-nudged-stuck = Which card leaps over { CARD("TH") } and { CARD("QH") }?
order-nudged-done = Yes. The slide is still there, but the leap would have been gone. Make the move that cannot wait.
order-alone = Fold this row. Before each move, ask what it would spoil.
order-alone-stuck = A leap is easily spoiled. Is there one to make first?
order-alone-done = A move can spoil another in two ways: it covers a card, or it closes a gap. You saw past both.

lesson-chains-name = Chains
lesson-chains-about = Make the move that opens the next.
chain-shown = A chain is a run of moves, each opened by the one before. Fold this row.
chain-shown-first = Leap { CARD("2H") } onto { CARD("5H") }, and it lands beside another 2.
chain-shown-second = From its new place, { CARD("2H") } slides onto { CARD("2D") }.
chain-shown-third = { CARD("2H") } runs on, onto { CARD("8H") }. That will bring { CARD("QS") } three places from { CARD("4S") }.
chain-shown-done = Before you move a card, picture it in its new place. What does it match from there?
chain-nudged = { CARD("AD") } matches { CARD("KD") }, but four places away: one too many. Take a pile from between them, and the leap opens.
chain-nudged-stuck = Move one of the three piles that lie between { CARD("KD") } and { CARD("AD") }.
chain-nudged-done = Now { CARD("AD") } can leap onto { CARD("KD") }, and { CARD("AC") } onto { CARD("2C") }. Call a pile ready if it can move, or has a match four places away. Ready piles keep a game alive.
chain-alone = Fold this row. One card can make three moves running: find it first.
chain-alone-stuck = Follow the last card in your head. Where could it go, and where from there?
chain-alone-done = That is looking ahead: you chose each move for the one that it opens.

lesson-last-piles-name = Finishing the last piles
lesson-last-piles-about = With eight piles left, work it out.
last-shown = With eight piles or fewer, find the whole way to one pile before you move.
last-shown-first = The first pile must be covered, and only { CARD("7S") } matches it. Slide it before { CARD("7H") } covers it.
last-shown-second = Now { CARD("7H") } can leap onto { CARD("7S") }, and carry hearts to the front for { CARD("2H") }.
last-shown-third = Slide { CARD("2D") } onto { CARD("9D") }. Can you see the last two moves?
last-shown-stuck = Work from the first pile.
last-shown-done = Start your plan at the ends. The first pile can never move, so a card must come to cover it. The last cannot be covered where it stands, so it must find a move.
last-nudged = Next look for lonely cards. Only { CARD("9C") } matches { CARD("KC") }, and only { CARD("8S") } matches { CARD("8D") }. Keep each of those on top until it has done its work, and fold the row.
last-nudged-stuck = Give every card that is left a partner, then find the order.
last-nudged-done = A card whose last match is covered is stranded, and the game is lost. You left none.
last-alone = Eight piles. Play it through in your head first. It often helps to work backwards: which card could end on top, and what would it land on?
last-alone-stuck = Which cards have only one match? Those matches must stay on top until they are used.
last-alone-done = Every full deal ends like this. Next: how to get from 52 piles to eight that can be won.

lesson-choosing-sweepers-name = Choosing sweepers
lesson-choosing-sweepers-about = Four cards of a rank will win you the game.
choose-shown = Four cards of one rank hold every suit, so one of them matches any card. Kept on top, they can sweep up a row. These sweepers move left, so they should start far right. Choose a 3 or a queen.
choose-shown-done = The queens. Piles move left, so a card to the right of a sweeper is out of its reach: call that behind it. Here only { CARD("4D") } is.
choose-nudged = Queens or 3s? For each of the four, count the other cards behind it, to its right, and add up. Choose the rank with the lower total.
choose-nudged-done = The 3s count 2 + 2 + 2 + 2 = 8. Two queens end the row, but { CARD("QC") } has 8 behind it and { CARD("QS") } has 5, which makes 13. One straggler spoils a rank.
choose-alone = A full deal. You need not count every rank: read back from the last card, and see which rank shows all four first. Choose your sweepers.
choose-alone-done = The jacks, all within the last ten cards. When two ranks come close, count them both.
choose-spare = The 7s are your sweepers. The first rule: never cover one, even with another 7, until eight piles are left. Make a move that keeps all four on top.
choose-spare-stuck = A sweeper may move, but nothing may land on it.
choose-spare-done = Five of the seven moves here covered a 7, and all five lose. Keep your sweepers on top, and every suit has its match.

lesson-clearing-name = Clearing behind them
lesson-clearing-about = Bring your sweepers together at the right end.
clear-shown = Sweepers cannot reach the cards behind them, so clear those first, and cover no 7.
clear-shown-fold = Fold two of them into one: slide { CARD("8H") } onto { CARD("TH") }.
clear-shown-leap = A leap can carry a card past sweepers. Leap { CARD("8H") } over two 7s, onto { CARD("4H") }.
clear-shown-land = A sweeper can take the card in front of it. Slide { CARD("7H") } onto { CARD("8H") }.
clear-shown-stuck = Work on the cards between the 7s.
clear-shown-done = There are three ways to clear: fold the cards behind together, leap them past sweepers, or land a sweeper on them.
clear-nudged = A card costs a point for each sweeper that it lies behind: { CARD("TD") } costs 2, and { CARD("3C") } costs 3. Find the move that lowers the cost and covers no 5.
clear-nudged-stuck = Can a card leap out from behind the 5s?
clear-nudged-done = From 5 points down to 3. Leaping { CARD("5S") } onto { CARD("7S") } would have raised it to 6: a sweeper that runs ahead leaves cards behind.
clear-alone = Clear every card from behind the 8s. Those furthest right cost the most.
clear-alone-stuck = Keep all four 8s on top, and look for leaps past them.
clear-alone-done = Well done. In a full deal, when nothing behind can move, play elsewhere: moves just in front of the sweepers bring new matches near.

lesson-sweeping-name = Sweeping
lesson-sweeping-about = Keep piles ready, and look two moves ahead.
sweep-shown = Your sweepers are together. Now they eat their way left. Fold the row.
sweep-shown-slide = Slide { CARD("5H") } onto { CARD("6H") }: a slide leaves nothing behind.
sweep-shown-leap = { CARD("5H") } does not match { CARD("TC") }, so let another lead. Leap { CARD("5D") } onto { CARD("QD") }.
sweep-shown-tidy = That left { CARD("TC") } behind a sweeper. Leap { CARD("5C") } onto it, and they are together again.
sweep-shown-last = Eight piles: time to work out the rest, and sweepers may now be covered. Begin with { CARD("5H") } onto { CARD("KH") }.
sweep-shown-stuck = Which sweeper does each card in front need?
sweep-shown-done = Swept! Slide the first sweeper when you can. After a leap, take the cards left behind at once.
sweep-ready = Keep piles ready: able to move, or with a match four places away. Matches with a sweeper don't count. { CARD("AS") } or { CARD("5S") } can cover { CARD("9S") }. Which leaves more piles ready?
sweep-ready-stuck = Picture the row after each move. What could { CARD("AD") } and { CARD("7H") } do then?
sweep-ready-done = Three piles are ready, against one. Look only near the move, at the matches that it makes and breaks. A leap is worth more than a slide, except to a sweeper.
sweep-ahead = { CARD("TD") } onto { CARD("7D") } looks tidy, but look two moves ahead: what could follow it? Find the move that has the best move to follow.
sweep-ahead-stuck = A sweeper may leap, if another can tidy up behind it.
sweep-ahead-done = Now { CARD("KD") } can leap onto { CARD("TD") } and tidy up. After the slide, only one move would have spared the kings. Give your best few moves this second look.
sweep-alone = Sweep this row by yourself. Keep the 7s on top and together, and work out the last eight piles.
sweep-alone-stuck = Look one move further: what will each sweeper match next?
sweep-alone-done = That is the whole method: choose sweepers, clear behind them, keep piles ready, look ahead, and work out the end.

lesson-full-deal-name = A guided full deal
lesson-full-deal-about = All 52 cards, with the coach at your side.
deal-choose = Now for all 52 cards. First, your sweepers: read back from the last card, and choose.
deal-choose-done = Keep the 7s on top all game. Clear behind them, keep piles ready, sweep, and work out the last eight piles.
deal-play = The coach shows each move and its rule. Any other move that still wins is welcome too.
deal-play-done = You have folded all 52 cards into one pile! The puzzles will build up your eye until you can do it alone.

lesson-classic-choices-name = Choices in classic
lesson-classic-choices-about = One card at a time, and the rest unseen.
classic-shown = In classic, cards come one at a time, and you must move before you deal again. Wins are rare: aim for few piles.
classic-shown-leap = { CARD("4H") } can slide or leap. The slide ends there, so leap onto { CARD("6H") }.
classic-shown-stuck = Follow each move until nothing more can move.
classic-shown-done = { CARD("4H") } goes on to { CARD("4D") }, and { CARD("TH") } follows: three piles fewer, against one. You cannot see the stock, so take the longest chain in view.
classic-nudged = The leap is not always better. Follow { CARD("9D") } both ways, and count the moves in each chain before you choose.
classic-nudged-stuck = After the slide, what is three places from { CARD("9D") }?
classic-nudged-done = The slide starts a chain of four, and the leap only two. When the chains are equal, leap.
classic-alone = { CARD("9C") } has just been dealt. Choose its move.
classic-alone-stuck = Count the chain that each move starts.
classic-alone-done = A chain of four, against one. Luck decides much in classic, but choices like this save about two piles a game.

## Terms and tips in How to play

term-par-name = Par
term-par = The fewest piles that a deal allows. Finding it takes sight of the stock, so even perfect choices often end above par.
term-assisted-name = Assisted
term-assisted = A game in which you used undo, a hint or the live verdict before the finish. Assisted games have statistics and bests of their own.
term-review-name = Review
term-review = After a game, the review steps through it, names each mistake and lets you try for a better move.
term-streak-name = Streak
term-streak = Days in a row on which you finished that day's deal, with any result. A day caught up later does not count. Statistics also count your wins and good games in a row.
tip-chains = Before you move, look for the longest chain of moves. It saves about two piles a game, and matters most late in the deck.
tip-leap = In doubt, leap. But a longer chain is worth more than a leap.
tip-suits = Leave different suits on the last pile and the third from last, so that more cards will have a move.
tip-sweepers = With all cards face up, take as sweepers the rank with the fewest cards behind it, and cover none until eight piles are left. The lessons teach the whole method.
tip-results = A classic game usually ends with eight to eleven piles. Five is a good day, and even careful play wins one game in several hundred.
tip-any = Each move makes new neighbours. Before you move, look at which moves it would open, and which it would spoil.

## The daily calendar

calendar-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
calendar-weekday = { $day ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
calendar-title = { calendar-month } { $year }
calendar-day = { $day } { calendar-month }{ $today ->
    [yes] , today
   *[no] {""}
}: { $result }
calendar-result = { $won ->
    [yes] won
   *[no] { piles }
}{ $assisted ->
    [yes] , assisted
   *[no] {""}
}{ $late ->
    [yes] , caught up
   *[no] {""}
}
calendar-unplayed = { $future ->
    [yes] still to come
   *[no] no result
}
calendar-countdown = Next deal in { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}

## Whether the player is improving

trend-title = Skill in { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { $cards } cards
}
trend-too-few = Too few games to show a trend: it takes { $more ->
    [one] one more unaided game.
   *[other] { $more } more unaided games.
}
trend-unclear = No clear change: the difference could be luck.
trend-improving = You are improving.
trend-slipping = You have been playing less well than before.
trend-later = { $games ->
    [one] Last game
   *[other] Last { $games } games
}: { $figures }.
trend-earlier = The { $games } before: { $figures }.
trend-level = level with the coach
trend-piles = { $gap } piles { $ahead ->
    [yes] fewer
   *[no] more
} than the coach
trend-choices = { $figure }, and { $share }% good choices

## The picture of a win

picture-heading = I won at Accordion
picture-folded = { $cards } cards folded into { piles }
picture-title = Accordion · { $title }: { $folded }
