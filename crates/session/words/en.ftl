### Everything that a player reads or hears, in Fluent's syntax (https://projectfluent.org/).
### Messages may use variables, selectors, string literals and other messages. A count chooses
### the first form that fits: its own number, or [one] for 1. A flag chooses [yes] or [no].

## The language. docs/languages.md says how to translate this file.

language-code = en
language-name = English

## Pieces

list-comma = { $head }, { $tail }
list-or = { $head } or { $tail }
list-and = { $head } and { $tail }
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
piles = { $piles ->
    [one] 1 pile
   *[other] { $piles } piles
}
cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
games = { $games ->
    [one] 1 game
   *[other] { $games } games
}
wins = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
}
card-name = { $rank } of { $suit }
rank-name = { $rank ->
   *[1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
    [13] king
}
suit-name = { $suit ->
   *[clubs] clubs
    [diamonds] diamonds
    [hearts] hearts
    [spades] spades
}
# Several cards of a rank. Other messages use it, so they can choose a gender by $rank.
ranks = { $rank ->
    [1] aces
    [11] jacks
    [12] queens
    [13] kings
   *[other] { $rank }s
}
move = { $mover } onto { $covered }
deal = deal
dealing = Dealing
dealt = Dealt { $card }.

number = { $number ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $number }
}

## Games. A variant or a preset has a name and a sentence, under the name that --rules takes.

game-classic-name = Classic
game-classic-about = One card at a time; make every move before you deal. Also called Idle Year.
game-lenient-name = Lenient
game-lenient-about = One card at a time, and you may deal whenever you like.
game-open-name = Open
game-open-about = All cards face up: a puzzle that can nearly always be won.
game-revenge-name = Revenge
game-revenge-about = All cards face up, and a card drawn with the deal must end on top.
game-relaxed-name = Relaxed
game-relaxed-about = All cards face up, and piles move right as well as left.
game-23-skidoo-name = 23 Skidoo
game-23-skidoo-about = All cards face up; piles move two or three places, and two piles win.
game-idle-year-1883-name = Idle Year 1883
game-idle-year-1883-about = Classic by the rule of 1883: a pile must take its nearest match.

## Rules

rules-free-move = free move
rules-reach = reach { $distances }
rules-two-way = two-way
rules-nearest = nearest
rules-drawn-last-card = drawn last card
rules-last-card = last card { $card }
title-daily = { $rules } · Daily { $date }
title-numbered = { $rules } · Deal { $number }
title-short = { $rules } · Deal { $number } · { cards }
title-own-deck = { $rules } · Your own deck
how-piles-move = Move a pile onto one of the same suit or rank, { $reach } { $longest ->
    [one] place
   *[other] places
} to its { $both ->
    [yes] left or right
   *[no] left
}.
how-nearest = A pile with several matches must take the nearest.
how-to-win = { $piles ->
    [one] One pile is a win.
   *[other] { $piles } piles are a win.
}
how-to-win-under = To win, end with { piles } and { $card } on top.
how-to-win-under-drawn = To win, end with { piles } and the card drawn for the deal on top.
last-card-on-top = Last card { $card }
last-card-in-stock = Last card { $card }, still to come
last-card-buried = Last card { $card } is covered

## The New game form

field-dealing = Dealing
field-reach-name = Reach
field-reach-about = How many places a pile may move. For free move, choose 1, 2 and 3.
field-moves = Moves
moves-left-name = Left
moves-left-about = A pile moves left, onto any match in reach.
moves-nearest-name = Nearest
moves-nearest-about = A pile moves left, and must take its nearest match.
moves-two-way-name = Two-way
moves-two-way-about = A pile may move right as well as left.
field-last-card = Last card
last-any-name = Any
last-any-about = Any card may end on top.
last-drawn-name = Drawn
last-drawn-about = To win, a card drawn with the deal must end on top.
last-named-name = Chosen
last-named-about = To win, the card that you choose must end on top.
last-card-chosen = To win, { $card } must end on top.
field-rank = Its rank
field-suit = Its suit
size-name = { $cards ->
    [52] Full deck
   *[other] { cards }
}
deals-any-name = Any deal
deals-any-about = Any shuffle.
deals-winnable-name = Winnable
deals-winnable-about = A deal that can be won.
deals-easy-name = Easy
deals-easy-about = Winnable, and easy by the estimate of a model player.
deals-medium-name = Medium
deals-medium-about = Winnable, and middling by the estimate of a model player.
deals-hard-name = Hard
deals-hard-about = Winnable, and hard by the estimate of a model player.
deals-unavailable = { $graded ->
    [yes] Deals are not graded for these rules.
   *[no] Winnable deals cannot be picked out under these rules.
}
daily-deal-about = { $winnable ->
    [yes] The same deal for everyone today, and it can be won.
   *[no] The same deal for everyone today. Under these rules it may not be winnable.
}

## Settings

switch-auto_deal-name = Auto deal
switch-auto_deal-about = Deal on until a move appears.
switch-auto_move-name = Auto move
switch-auto_move-about = Play a move when it is the only thing to do.
switch-show_verdict-name = Live verdict
switch-show_verdict-about = Show whether the game can still be won. This looks at the stock, and marks games as assisted.
switch-show_plan-name = Show the plan
switch-show_plan-about = In Open, mark the sweepers and the cards behind them. It uses only cards in view, so it is not help.
switch-show_tally-name = Cards to come
switch-show_tally-about = Count the stock by suit and rank. Honest mode has no tally.
switch-hide_arrows-name = Hide the arrows
switch-hide_arrows-about = Spot the matches yourself.

## How to play

guide-top-cards = Only top cards count, and the row closes up after each move.
guide-game-over = The game is over when no card is left to deal and no pile can move.
guide-ratings = The fewer piles the better: { $two } or { $three } are excellent, { $four } is very good, and { $five } is good.

## Playing

new-game = New game: { $title }.
short-deck = It has only { cards }.
notice-pysol = PySolFC deals every card face up. For its game, choose Open (--rules open).
notice-friendly = A friendly deal, picked to go well. { $left ->
    [0] After it, deals are any shuffle.
    [one] One more follows.
   *[other] { $left } more follow.
}
kind-friendly-name = friendly deal
kind-winnable-name = winnable deal
kind-easy-name = easy deal
kind-medium-name = medium deal
kind-hard-name = hard deal
kind-caught-up-name = caught up
kind-early-name = played early
challenge = { $piles ->
    [one] A friend won this deal. Can you?
   *[other] Can you beat a friend's { piles }?
}
challenge-won = A friend won this deal. Can you?
# $result is a number of piles, perhaps "under the wrong card".
challenge-lost = Can you beat a friend's { $result }?
preview-opens = Opens { $moves }.
preview-opens-none = { $left ->
    [0] Leaves no move.
    [one] Opens nothing new; one move is left.
   *[other] Opens nothing new; { $left } moves are left.
}
preview-wins = Wins the game.
unseen = To come: { $suits }. By rank: { $ranks }.
unseen-item = { $name } { $count }
deal-unfiltered = { $why } This is any shuffle.
resumed = Resumed: { $title }.
returned = Back to your last game.
moved = Moved { $action }.
undone = Undone.
your-move = Your move.
mark-honest = honest mode
# The help that a game had.
mark-help = { $help ->
    [undo] with undo
    [guided] guided
   *[coach] with the coach
}
mark-replayed = replayed
waiting-for-coach = Thinking…
waiting-for-rewind = Looking back…
waiting-for-score = Scoring your game…
waiting-for-deal = Finding a deal…
waiting-for-puzzle = Making a puzzle…

## Refusals. A clause that starts with a card is also a sentence, with clause-as-sentence round it.

clause-as-sentence = { $clause }.
illegal-stock-empty = { $alone ->
    [yes] There are no cards left to deal.
   *[no] there are no cards left to deal
}
illegal-move-left = { $alone ->
    [yes] There is still a move to make.
   *[no] there is still a move to make
}
illegal-not-on-top = { $card } is not on top of a pile
illegal-onto-itself = { $card } cannot move onto itself
illegal-rightward = { $covered } is to the right of { $mover }, and piles move left
illegal-out-of-reach = { $covered } is { $number ->
    [one] one place
   *[other] { number } places
} away; a pile moves { $reach }
illegal-no-match = { $mover } and { $covered } share neither suit nor rank
illegal-not-nearest = { $mover } must take its nearest match, { $card }
refused-which-target = { $card } can go onto { $targets }. Which?
refused-no-such-reach = The places that a pile may move are { $reach }.
refused-no-pile-there = There is no pile { $number ->
    [one] one place
   *[other] { number } places
} { $both ->
    [yes] from
   *[no] to the left of
} { $card }.
refused-no-match = { $card } shares neither suit nor rank with { $others }.
refused-game-over = The game is over.
refused-nothing-to-undo = There is nothing to undo.
refused-no-last-game = There is no earlier game to go back to.
refused-nothing-to-redo = There is nothing to redo.
refused-honest-undo = Honest mode has no undo until the game is over.
refused-honest-line = In honest mode, see each card before you type what follows it.
refused-honest-hint = Honest mode has no hints until the game is over.
refused-honest-verdict = Honest mode has no verdict until the game is over.
refused-still-winnable = { $won ->
    [yes] You have won.
   *[no] This position can still be won.
}
refused-never-winnable = No winnable position was found in this game.
refused-winnable-unknown = The solver could not tell whether this game was ever winnable.
refused-no-deal = No such deal was found. Try again, or choose any deal.
refused-no-answer = The search found no answer.
refused-review-too-soon = The review comes when the game is over.
refused-no-review = No game is being reviewed.
refused-no-best-line = The best line comes with the review.
refused-no-mistake = There is no mistake at this step.
refused-no-mistakes = The review has no mistakes to try again.
refused-size = A game has from 1 to 52 cards.
refused-future-day = { $date } is still to come.
refused-no-lesson = There is no such lesson. They are numbered from 1 to { $lessons }.
refused-no-puzzle = There is no such puzzle. Levels run from 1 to { $levels }, and numbers from 1.
refused-no-endgame = You have no endgame to replay. One comes from each full Open game in which you let a late win slip.
refused-no-practice = No lesson or puzzle is open.
refused-practice-review = Lessons and puzzles have no review, as each move is answered.
refused-practice-guard = Lessons and puzzles need no guard, as each move is answered.
refused-take-back-first = This row can't get there now. Take the move back to go on.
refused-task-done = This one is done. Go on to the next.

## The coach

hint-pile = Look at { $card }. Ask again for the move.
hint-blind = The hint is blind to the stock, so it may not keep what the verdict sees.
hint-meanwhile = To play as the cards come: { $reason }
hint-choice = { $action }: { $mean }
verdict-warning = Verdict on: this game will be assisted
verdict-off-later = The verdict is switched off for later games too.
verdict-checking = Checking…
verdict-peeks = { $peeks ->
    [yes] {" "}(sees the stock)
   *[no] {""}
}
verdict-winnable = Winnable{ verdict-peeks }
verdict-unwinnable = Not winnable; { $proven ->
    [yes] best
   *[no] best found
} is { $best }{ verdict-peeks }
verdict-unknown = Unknown; best found is { $best }{ verdict-peeks }
rewound = Back { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}, to the last winnable position.
rewound-unsure = That is the last one known: the solver could not decide the next.
guard-on = The guard is on: it takes back any move that would lose the game.
guard-off = The guard is off.
guard-name = Guard
guard-about = Takes back any move that would lose this game, and says why.
# $cause is a sentence, such as "9♣ could then never move or be covered."
guard-stopped = Not { $action }. { $cause }
guard-offers-hint = Stuck? Take a hint.
guard-unsure = The guard could not tell whether that still wins, so it stands.
guard-was-lost = This game could not be won before that move either, so it stands.
stops = { $stops ->
    [one] 1 stop
   *[other] { $stops } stops
}
refused-guard-rules = The guard needs every card face up, as in Open.
refused-honest-guard = Honest mode has no guard.
refused-nothing-to-confirm = No move is waiting to be confirmed.
refused-no-slip = No move is known to have thrown the win away.
cover-question = That would cover { $card }, { $sweeper ->
    [yes] one of your sweepers.
   *[no] which you have marked.
}
cover-anyway = Cover it anyway
# What a pile that can't move needs. $matches is a list of needs-far.
needs-matches = { $card } can't move yet: { $matches }.
needs-far = { $card } is { piles } too far
needs-none = { $card } has no match to move onto.
needs-cover = { $card } { $piles ->
    [0] can cover it now.
   *[other] could cover it, with { piles } fewer between them.
}

## The end of a game

game-over = Game over.
result = { piles }{ $wrong ->
    [yes] {" "}under the wrong card
   *[no] {""}
}
result-unfinished = { $current ->
    [yes] in progress
   *[no] unfinished
}
result-then = { $first }, then { $result }
result-and-par = { $result }, { $proven ->
    [yes] par
   *[no] par at most
} { $par }
outcome-win = { $piles ->
    [one] One pile: you win!
   *[other] { $piles } piles: you win!
}
outcome-coach-won = { piles }: the coach won it.
outcome-wrong-card = { piles }, but { $card } is covered.
outcome-excellent = { piles }: excellent!
outcome-very-good = { piles }: very good!
outcome-good = { piles }: good!
outcome-fair = { piles }: fair.
outcome-long = { piles }: a long row.
outcome-left = { piles } left.
outcome-against-coach = { $order ->
    [ahead] { piles } fewer than the coach!
    [level] Level with the coach.
   *[behind] { piles } more than the coach.
}
outcome-won-with = { $help ->
    [none] Won with no help at all.
    [undo] Won by your own moves, with undo.
   *[coach] Won with the coach's help.
}
outcome-guided = Guided, with { stops }. { $clean ->
    [yes] You are ready to play without the guard.
   *[no] Next, aim for no stops and no hints.
}
outcome-harder = Learn has a harder deal for you.
outcome-slipped = This deal could be won. The win slipped at move { $number }, { $action }.
outcome-go-back = Back to move { $number }
outcome-next = { $next ->
    [guided] Another guided deal
    [alone] Try one alone
   *[same] Next game
}
slip-again = This position can still be won, but not by { $action }.
outcome-later-try = { $result } on this try.
outcome-stands = Your result is still { $result }.
outcome-untouched = With no move to make, it doesn't count.
outcome-replayed = A replayed deal sets no unaided best.
outcome-best = { $assisted ->
    [yes] assisted best
   *[no] best
}
outcome-your-best = Your { outcome-best } is { $best }.
outcome-equals-best = That equals your { outcome-best }.
outcome-first-best = That is your { outcome-best } so far.
outcome-new-best = A new { outcome-best }!
par-reached = That is par: this deal allows no better.
par-is = Par, with every card known, is { $par }.
par-is-a-win = With every card known, this deal can be won.
par-unproven = Par is at most { $par } (unproven).
share-title = Accordion · { $title }
share-result = { $result }; the coach left { $coach }
share-choices = { $choices ->
    [0] No choice to make
   *[other] Good choices: { $good } of { $choices }
}
skill-coach = { $blind ->
    [yes] The coach, as blind to the stock as you, left { $left }.
   *[no] The coach left { $left }.
}
skill-choices = { $choices ->
    [0] You had no choice to make.
    [one] You had one choice, and { $good ->
        [0] there was a better one.
       *[other] chose well.
    }
   *[other] You chose well { $good ->
        [one] once
       *[other] { $good } times
    } in { $choices }.
}
skill-helped = With the coach's help, { $good } of { $choices } choices were good.
challenge-result = { $order ->
    [beaten] That beats your friend's { $piles }!
    [equalled] That equals your friend's { $piles }.
   *[missed] Your friend's { $piles } still stands.
}
challenge-won-result = { $won ->
    [yes] You and your friend both won it.
   *[no] Your friend won this deal.
}
share-later = Later: { $result }
daily-streak = Daily streak: { $days ->
    [one] 1 day
   *[other] { $days } days
}.

## The review

study-next = Next: { $action }.{ $unlucky ->
    [yes] {" "}A sound choice, but the hidden cards went against it.
   *[no] {""}
}
study-end = The end: { $result }.
study-left-here = The game was left here.
study-turn = Turn a card, and say which it is.
study-play-on = Make any move. Each line that you try is kept.
study-assumes = { $buried ->
    [0] { $cards ->
        [one] With no covered cards given, this assumes that the other card is still to come.
       *[other] With no covered cards given, this assumes that all { $cards } others are still to come.
    }
   *[other] This assumes { $cards } still to come.
}
board-real = { $rules } · Your cards
board-help-note = This game is not over, so other moves count as undo, and advice as help.
board-play = { $resumes ->
    [yes] Resume the game
   *[no] Play this deal
}
board-end = End
board-game-line = { $own ->
    [yes] Your game
   *[no] The game
}: { $end }
board-side-line = From move { $number }, { $action }: { $end }
worth-wins = wins
worth-expected = { $mean } piles expected
worth-leaves = { $proven ->
    [yes] { $result }
   *[no] no win; { $result } found
}
worth-unknown = unknown
worth-thinking = checking…
worth-left = left at { piles }
tried = Tried here: { $moves }.
tried-move = { $action } ({ $end })
lines-full = The line that you left is not kept: a game keeps at most { $most }.
refused-lines-full = There is no room for another side line beside these { $most }. Forget one first.
refused-no-line = { $lines ->
    [0] No line has been played yet.
   *[other] There is no such line. The last is number { $lines }.
}
refused-not-a-side-line = Only a side line can be forgotten.
refused-no-cards = That needs a whole deal, with every card known.
refused-card-unknown = Say which card you turned.
refused-no-card-wanted = No new card is wanted here.
refused-honest-board = Honest mode has no analysis board until the game is over.
setup-refused-cards = These cards cannot be used: { $cause }.
setup-needs-last-card = with cards to come, the last card must be named in the house rules
setup-line-cut = The moves from number { $number } on no longer fit. The cards are kept.
claim-doubted = The file claims a win, but { $lost ->
    [yes] { $moves ->
        [0] this deal cannot be won.
       *[other] it is not one: its moves leave { $result }, with no win left.
    }
   *[no] its moves stop short, at { $result }.
}
study-find-better = Can you find better?
mistake-on-average = { $action } costs about { $cost } piles on average.
mistake-exact = { $proven ->
    [yes] { $action } cost { piles }.
   *[no] { $action } seems to cost { piles } (unproven).
}
mistake-loses-win = { $proven ->
    [yes] { $action } cost the win.
   *[no] { $action } seems to cost the win (unproven).
}
mistake-answer = Better: { $reason }
review-result = { result-and-par }.{ $proven ->
    [yes] {""}
   *[no] {" "}Par is unproven.
}
review-moment = Move { $number } mattered most: { $cost }
review-no-better = { $proven ->
    [yes] This deal allows no better.
   *[no] No better result was found.
}
review-mistakes = { $mistakes ->
    [0] No clear mistakes.
    [one] 1 mistake.
   *[other] { $mistakes } mistakes.
}
review-luck = { $unlucky ->
    [0] Par takes seeing the stock.
    [one] 1 sound choice turned out unlucky; par takes seeing the stock.
   *[other] { $unlucky } sound choices turned out unlucky; par takes seeing the stock.
}
review-course = Fewest piles still reachable: { $course }.
review-course-point = { $piles }{ $proven ->
    [yes] {""}
   *[no] {" "}(unproven)
} { $step ->
    [0] at the start
   *[other] after action { $step }
}
review-mistake = Mistake { $number }, action { $action }: { $text }
review-best-line = Best line: { $line }
review-graph = The fewest piles still in reach{ $stock ->
    [yes] , with the stock known
   *[no] {""}
}. Each rise is piles lost for good.
review-loop-over = That was the last mistake.
review-bettered = You found a better move for { $bettered } of { $mistakes }.
mistake-task = { $wins ->
    [yes] Find a move that still wins.
   *[no] { $blind ->
        [yes] Find the better choice.
       *[no] Find a better move.
    }
}
review-no-move = no move

## Learning

plan-clearing = Your sweepers are the { ranks }. Clear the { cards } behind them, working from the right.
plan-sweeping = Your sweepers, the { ranks }, are together. Move other cards first, working from the right.
plan-finishing = Work out the last { piles } before you move. Any card may be covered now.
plan-changed = New sweepers.
plan-unavailable = The plan will show in Open games with no house rules.
plan-honest = Honest mode shows no plan until the game is over.
habits-how = Ask these of your moves, in order. Keep the moves that answer yes; if none does, ask the next.
habit-spares = Does it leave every sweeper on top?
habit-clears = Does it move or cover a card behind a sweeper?
habit-readies = Can a card behind a sweeper move next?
habit-stays = Do the sweepers stay where they are?
habit-rightmost = Is it the furthest to the right?
habit-finish = With eight piles left, work out the rest.
habits-name = The five habits
# What a mark on a pile means. It is spoken after the card, and shown in a key.
sign-sweeper = sweeper
sign-behind = behind a sweeper
sign-stranded = stranded
sign-marked = marked
sign-hint = the pile to move
sign-target = where it goes
sign-warning = take care
sign-too-far = { piles } too far
sign-stuck = can't move
sign-can-cover = can cover it
course-welcome = Nearly every Open deal can be won. A few short lessons show how.
course-summary = Lessons passed: { $passed } of { $lessons }. Puzzles solved: { $solved }.
path-lessons = Lessons
path-lessons-note = { $passed } of { $lessons } passed.
path-clean = A guided win with no stops
path-clean-note = Your best so far: { stops }.
path-clean-first = The guard watches, and never has to step in.
path-alone = A win alone
path-alone-note = An easy deal with no guard. Undo as much as you like.
course-level = Level { $level }
course-solved = { $solved ->
    [0] None solved yet
   *[other] { $solved } solved
}
course-deal = { $grade ->
    [easy] An easy
    [medium] A medium
   *[hard] A hard
} full deal
course-deal-note = All 52 cards, and it can be won.
course-endgames = Your own endgames
course-endgames-note = If you let a late win slip in a full Open game, its end comes back here.
heading-lesson = Lesson { $number } of { $lessons } · { $name }
heading-puzzle = Level { $level } · Puzzle { $number }
heading-daily-place = Daily { $date } · Puzzle { $place } of 3
heading-endgame = Your own endgame
heading-mistake = Mistake { $number } of { $mistakes }
puzzle-task = Fold this row into one pile.
endgame-task = This row is from a game that you lost. It can still be folded into one pile.
puzzle-solved = { $clean ->
    [yes] Solved, with no slip!
   *[no] Solved.
}
level-up = Up to level { $level } of { $levels }!
level-down = Level { $level } is next, to find your feet.
level-one-more = One more like that, and you pass this level.
level-stays = Solve two in a row, with no slip or hint, to pass this level.
level-all-passed = That was the last level. You are ready for full deals!
task-still-wins = Yes, that still wins.
task-still-reaches = Yes, that keeps { piles } in reach, the best that is left.
task-unsure = The coach can't tell whether that still wins.
task-good-choice = Yes, that is a good choice.
task-prospect = { $open ->
    [yes] It pays on average; in any one game, the stock has its say.
   *[no] It would not have saved a pile in this deal, but it pays over many games.
}
task-won = Won!
task-spoiled = No: after { $action } the row can't be won.
task-ending = At best it ends as { $cards }.
task-dead-end = No move is left, and the row is not folded.
task-fold-on = Carry on, and fold the row into one pile.
task-checking = Checking that move…
task-clear-on = Carry on, until no card lies behind a sweeper.
task-line = Then { $moves }{ $more ->
    [0] {""}
   *[other] , and { $more } more
}.
taken-back = Taken back.
back-to-game = Back to the game: { $title }.
offer-take-back = Take it back
offer-show = Show me
offer-show-line = Show the line
offer-play-it = Play it
offer-retry = Try again
offer-skip = Skip
offer-continue = Continue
offer-next-lesson = Next lesson
offer-next-puzzle = Next puzzle
offer-next-mistake = Next mistake
offer-full-deal = A full deal
offer-guided-deal = Play a guided deal
offer-day = The day's result
offer-finish = Finish
offer-review = Back to the review
offer-game = { $touched ->
    [yes] Back to the game
   *[no] Play a game
}

## Statistics

statistics-wins = Wins: { $none } with no help, { $undo } with undo, { $guided } guided and { $coach } with the coach.
statistics-all = All games
statistics-tab = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
statistics-twice = { $games ->
    [one] 1 game was finished unaided and then bettered, and is in both tallies.
   *[other] { $games } games were finished unaided and then bettered, and are in both tallies.
}
growth-title = Week by week
growth-none = Solve a puzzle or finish a game, and your growth will show here.
growth-figure = { $now } this week
growth-change = { $now } this week, { $before } before
growth-level-name = Puzzle level
growth-clean-name = Clean puzzles
growth-stops-name = Stops per guided win
growth-none-name = Wins with no help
growth-undo-name = Wins with undo
growth-guided-name = Guided wins
growth-coach-name = Wins with the coach
growth-lead-name = Piles fewer than the coach
figure-none = -
figure-line = { $label }: { $value }.
figure-finished = Finished
figure-wins = Wins
figure-best = Fewest piles
figure-best-first-try = Fewest on a first try
figure-mean = Mean piles
figure-daily-streak = Daily streak
figure-win-streak = Wins in a row
figure-good-streak = { piles } or fewer in a row
figure-unfinished = Unfinished
streak = { $current } (best { $longest })
tally-title = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
} · { $assisted ->
    [yes] assisted
   *[no] unaided
}
tally-replays = { $games ->
    [one] 1 of these was a replayed deal
   *[other] { $games } of these were replayed deals
}, with { wins }.
tally-trend = Last { $games } games: { $last } piles on average. The { $games } before: { $before }.
past-game = { $when }{"  "}{ $title }: { $result }
past-games = Last games

## What cannot be read. These are clauses, unless they stand $alone.

cut-short = it is cut short
at-action = at action { $action }, { $cause }
not-a-card = { $found } is not a card (write rank then suit, as in AS, TD or 3H)
not-a-rank = { $found } is not a rank (A, 2 to 10, J, Q or K)
not-an-action = { $found } is not an action (write deal, or a move as in 6H>6S)
not-a-deal-number = { $found } is not a deal number (0 to 18446744073709551615, pysol:24 or pysol:ms24)
not-a-pysol-number = { $found } is not a PySolFC game number (1 and up, at most 38 digits)
not-a-microsoft-number = { $found } is not a PySolFC game number from ms1 to ms8589934591
not-a-date = { $found } is not a date (write it as in 2026-12-25)
deck-empty = there are no cards
deck-repeats = { $card } appears twice
rules-refused = These rules cannot be played: { $cause }.
rules-no-reach = a pile needs at least one distance to move
rules-reach-out-of-range = a pile can reach from 1 to { $longest } places, not { $places }
rules-two-reaches = two different reaches are named
rules-nearest-and-two-way = nearest cannot go with two-way, where two matches may be equally near
rules-last-card-missing = the last card, { $card }, is not in the deck
rules-unknown = { $found } is not a set of rules ({ $names })
house-rule-unknown = { $found } is not a house rule (free move, reach 2/3, two-way, nearest, last card QH or drawn last card)
link-broken = { $alone ->
    [yes] This link is broken: { $cause }.
   *[no] this link is broken: { $cause }
}
link-too-long = it is longer than { $longest } characters
link-field-twice = it gives { $field } twice
link-bad-flag = { $field } is { $found }, not 0 or 1
link-bad-count = { $field } is { $found }, not a number from 1 to 52
link-bad-puzzle = { $found } is not a puzzle (write a level from 1 to 10 and a number, as in 3-17, or a date)
link-bad-lesson = there is no lesson called { $found }
link-bad-results = { $found } is not a day's results
link-no-deal = it names no deal
link-many-deals = it names more than one deal
link-no-cards = it has moves but no cards
link-bad-step = { $found } is not a step of its line
record-too-long = { $alone ->
    [yes] This is too long to be a saved game (the limit is { $bytes } bytes).
   *[no] this is too long to be a saved game (the limit is { $bytes } bytes)
}
record-newer = { $alone ->
    [yes] This game was saved by a newer Accordion (format { $format }); update to open it.
   *[no] this game was saved by a newer Accordion (format { $format }); update to open it
}
record-malformed = { $alone ->
    [yes] This is not a saved game: { $cause }.
   *[no] this is not a saved game: { $cause }
}
record-illegal = { $alone ->
    [yes] The saved game does not replay: { at-action }.
   *[no] the saved game does not replay: { at-action }
}
record-not-json = it is not valid JSON at column { $column }
record-not-utf8 = its encoding cannot be read; save it as UTF-8
record-broken-lines = it is cut short, or is not valid JSON on line { $line }
record-not-an-object = it is not a JSON object
record-solve-file = it is a solver's file, and no game of yours; open it on the analysis board
record-missing-field = it has no "{ $field }"
record-bad-field = its "{ $field }" cannot be { $found }
record-format-zero = there is no format 0
record-bad-id = its id is not 1 to 64 letters and digits
record-other-cards = its cards are not those of its deal number
record-other-last-card = its last card is not that of its deal
record-bad-cursor = its cursor is past its last action
record-bad-time = one of its times is out of range
record-bad-result = its result is not where its line ends
record-no-better = its better finish is no better
record-clash = { $alone ->
    [yes] A different game has the id { $id }.
   *[no] a different game has the id { $id }
}

## The history

imported = Added { games }; { $updated } updated, { $unchanged } already here.{ $practice ->
    [0] {""}
   *[other] {" "}Your progress in lessons and puzzles came too.
}
last-game-damaged = Your last game is damaged, and could not be opened.
not-saving = Not saving to the history: { $cause }.{ $kept ->
    [yes] {" "}Your games are kept aside, and will be added.
   *[no] {""}
}
history-unusable = the history cannot be used: { $cause }
history-cause = { $cause } ({ $path })
history-no-home = there is no home directory; set ACCORDION_HOME
history-no-folder = its folder cannot be made
history-foreign = it is damaged, or is not Accordion's
history-newer = it was written by a newer Accordion (format { $format }); update to use it
history-damaged = it is damaged
history-disk-full = the disk is full
history-disk-failing = the disk is full or failing
history-read-only = it cannot be written to
history-busy = another program is using it
history-damaged-game = { $current ->
    [yes] the game last played
   *[no] the game { $id }
} is damaged: { $cause }
export-incomplete = every sound game was exported, without the { $games ->
    [one] damaged one
   *[other] { $games } damaged ones
}
export-unreadable = every game that could be read was exported, but the history is damaged and may hold more
export-own-file = { $file } belongs to the history itself; choose another name
export-exists = { $file } exists; choose a new name
export-failed = nothing was exported to { $file }
import-failed = nothing was imported
standard-input = standard input
fault-in-file = { $file }, line { $line }: { $cause }
too-many-games = a file may hold { $most } games
file-too-large = a file may hold { $most } GiB
not-one-game = { $many ->
    [yes] { $file } holds more than one game; give one line of it
   *[no] { $file } holds no game
}
review-no-game = no game has been finished yet
review-unfinished = this game is not finished, and a review would give it away
review-failed = the game could not be reviewed
import-at-line = Line { $line }: { $reason }
import-too-many = The file has more than 1,000,000 games.
import-too-large = The file is larger than 1 GiB.
import-empty = The file holds no games.
storage-full = This browser’s storage is full.
storage-newer = Your games were saved by a newer Accordion.
storage-blocked = This browser blocks storage.
export-left-out = { $games ->
    [one] One damaged game was left out: { $ids }.
   *[other] { $games } damaged games were left out: { $ids }.
}

## The coach's reasons. $action is a move, or the word for dealing.

kind-covered-sweeper = It covers { $card }, one of your sweepers, the { ranks }.
kind-stranded = It strands { $card }, which can never again move or be covered.
kind-missed-chain = It misses a chain of { number } moves.
kind-wrong-order = It is the right move in the wrong order: another must come first.
left-method = Here you left the habits. { $covers ->
    [yes] { $action } covers one of your sweepers, the { ranks }, while { $instead } spares them.
   *[no] { $instead } clears a card from behind your sweepers, the { ranks }, and { $action } does not.
}
# Why the guard took a move back. $group is a list of cards.
cause-covers-last-card = That would cover { $card }, which must end on top.
cause-no-match = { $card } would then match no other card.
cause-cut-off = { $group } would then match only each other.
cause-no-move = No move would be left.
cause-covers-sweeper = That would cover { $card }, one of your sweepers.
cause-stuck = { $card } could then never move or be covered.
cause-stuck-behind = { $card } would then be stuck behind your sweepers.
cause-never-covered = { $group } could then never be covered.
cause-loses-move = { $card } has a move that wins, and would lose it.
cause-other-move = { $card } has another move, and that one wins.
cause-too-soon = Too soon for { $card }: that move wins only if others come first.
cause-ends-as = At best the row would then end as { $group }.
cause-leaves = You could then no longer win, and would be left with at least { coach-piles }.
coach-must-deal = { $action } is all you can do, as no pile can move.
coach-deal-on = { $action } never loses anything, as every move will still be there.
coach-wins = { $action } wins the game.
coach-ends = { $action } ends the game with { coach-piles }.
coach-only-move = { $action } is the only move.
coach-only-move-and = { $action } is the only move, and { $merit }.
coach-only-win = { $action } is the only move that still wins.
coach-only-way-down = { $action } is the only move that still gets down to { coach-piles }.
coach-keeps-win = { $action } keeps a win in reach.
coach-keeps-win-and = { $action } keeps a win in reach, and { $merit }.
coach-keeps-finish = { $action } keeps a finish of { coach-piles } in reach.
coach-keeps-finish-and = { $action } keeps a finish of { coach-piles } in reach, and { $merit }.
coach-same-row = { $action } { merit-chain }, and { $twin } can lead to the same row.
coach-chain-that = { $action } { merit-chain } that { $merit }.
coach-merit = { $action } { $merit }.
coach-about-as-good = { $action } is about as good as { $rival }.
coach-fewer-piles = { $action } ends with about { $gain } fewer piles than { $rival }, on average.

## The rules of the method. $rank is the sweepers'.

coach-spares-sweepers = { $action } is the only move that spares your sweepers, the { ranks }.
coach-rightmost = { $stays ->
    [yes] { $action } is the rightmost move that leaves your sweepers, the { ranks }, where they are.
   *[no] { $action } is the rightmost move that spares your sweepers, the { ranks }.
}
coach-leaves-habits = { $proven ->
    [yes] { $action } still wins, while the habits' move, { $rival }, would lose.
   *[no] { $action } still wins, while the habits' move, { $rival }, leads to no win that the coach can find without covering your sweepers, the { ranks }.
}
coach-averts-stuck = { $action } still wins, while the habits' move, { $rival }, would leave { $card } stuck behind your sweepers, the { ranks }.
coach-covers-sweeper = { $wins ->
    [yes] { $action } covers one of your sweepers, the { ranks }, as the coach finds no win that spares them.
   *[no] { $action } covers one of your sweepers, the { ranks }, to leave the fewest piles that the coach can find.
}
coach-works-out = { $action } starts to fold the last { coach-piles } into one, with { $next } next.

## What a move does for the player, as a clause in the sentences above.

merit-chain = starts a chain of { number }
merit-sets-up = sets up { $next }
merit-opens-up = opens up { $later }
merit-clears-way = clears the way for { $later } later on
merit-clears-behind = clears a card from behind your sweepers, the { ranks }
merit-readies-behind = leaves a move behind your sweepers, the { ranks }: { $next }
merit-moves-for-cards = { $all ->
    [yes] leaves a move for every card to come
   *[no] leaves a move for { $count } of the { $stock } cards to come
}
merit-moves-against = { $theirs ->
    [0] { $claim }, against none after { $rival }
   *[other] { $claim }, against { $theirs } after { $rival }
}
merit-move-for-final-card = leaves a move for the last card
merit-rank-near-end = keeps { number } { ranks } near the end
merit-suit-near-end = keeps { number } { $suit } near the end, with { $more } more to come
merit-near-match = leaves { $mover } one place short of reaching { $target }
merit-livelier-card = keeps { $kept } rather than { $lost }, with more { $more } than { $fewer } to come
merit-spares-last-card = keeps { $card } on top, as a win needs
merit-better-chance = gives a better chance of a win than { $rival }

coach-piles = { $number ->
    [one] one pile
   *[other] { number } piles
}

## Why some text is not a deck. Text from the input arrives in quotation marks.

read-at = Line { $line }, column { $column }: { $cause }
read-no-cards = There are no cards.
read-only-title = There are no cards, only { $text }.
read-not-a-card = { $text } is not a card. Write rank then suit, as in AS, 10♦ or three of hearts.
read-remark = { $text } is not a card. If the line is a remark, start it with #.
read-other-language = { $text } is a card in another language. Choose that language first, or write cards as in AS or 10♦.
read-joker = { $text } is a joker. Accordion is played without jokers.
read-repeated = { $card } appears twice, first at line { $line }, column { $column }.
read-missing = { $count ->
    [0] The deck is whole without it.
    [one] { $cards } is missing.
   *[other] { $cards } are missing.
}
read-mixed-ranks = { $text } is written with a number among ranks written with letters. Is it mistyped?
read-out-of-order = Number { $number } comes after { $before }. List the cards in the order that they are dealt.
read-piles = The bars make this a pile of several cards. List the cards singly, as they are dealt.
read-unclear-ends = A card is repeated, so there are several deals, but it is unclear where they end.
read-left-over = These cards follow a whole deck but do not make another.
read-several-deals = One deal is needed, but a second starts on line { $line }.
read-json = This JSON is damaged, or is not a deal such as { $example }.
read-rules = These rules cannot be played: { $cause }.
read-unsupported = This file has { $text }, which Accordion does not support.
read-two-lines = Its two lists of moves differ at move { $number }.
line-refused = Move { $number }, { $text }: { $cause } Nothing was played.
line-stuck = { $card } has no move.
line-too-long = This is too long to be a line of moves.
line-not-a-move = That is not a move. Write deal, or a move as in 6H>6S.
read-too-long = This is too long to be a deck.
read-too-deep = This JSON is nested too deeply to be a deck.
read-not-text = This is not text. Save the cards as plain text or CSV.
read-not-utf8 = This file's encoding cannot be read. Save it as UTF-8.
read-failed = The cards could not be read: { $cause }.

## Lessons. The files in `lessons/` name these, and state what they claim.

lesson-slide-and-leap-name = Slide and leap
lesson-slide-and-leap-about = The two moves, and your first win.
first-shown = Fold the row into one pile. A pile moves left, one place or three, onto the same suit or rank.
first-shown-slide = Same suit, next door: slide { CARD("9C") } onto { CARD("KC") }.
first-shown-leap = Same rank, three places away: leap { CARD("6H") } onto { CARD("6S") }.
first-shown-neighbours = Each move makes new neighbours. Keep { CARD("9H") } on top: slide it onto { CARD("6H") }.
first-shown-win = Slide { CARD("9C") } onto { CARD("9H") }. One pile is a win!
first-shown-done = A slide goes one place, and a leap goes three. Only top cards count.
first-alone = Your turn. Arrows under a pile show that it can move: one for a slide, three for a leap.
first-alone-stuck = The top card of each pile decides what it can do next.
first-alone-done = You have won your first puzzle!

lesson-line-breaks-name = Reading a line break
lesson-line-breaks-about = A long row runs on, like a sentence.
break-nudged = A long row runs on like a sentence. The small cards repeat the end of the line above. Leap from the second line to the first.
break-nudged-stuck = Look for a match three places back, in the first line.
break-nudged-done = It is all one row, and its right end is on the last line.

lesson-order-matters-name = Order matters
lesson-order-matters-about = One move can spoil another.
order-shown = Only { CARD("TC") } matches { CARD("4C") }. Fold the row.
order-shown-stuck = Start from the left.
order-shown-done = Before you cover a card, see whether it has a move to make first.

lesson-chains-name = Freeing a card
lesson-chains-about = Make the move that opens the next.
chain-nudged = { CARD("AD") } matches { CARD("KD") }, but is one pile too far. Make a move between them.
chain-nudged-stuck = Move one of the three piles that lie between { CARD("KD") } and { CARD("AD") }.
chain-nudged-done = That frees { CARD("AD") }. In a game, choose any stuck pile to see what it needs.

lesson-last-piles-name = Finishing the last piles
lesson-last-piles-about = With eight piles left, work it out.
last-shown = With eight piles or fewer, find the whole way before you move. What can cover { CARD("AS") }?
last-shown-stuck = Work from the first pile.
last-shown-done = Every full deal ends like this. Next: getting there from 52 piles.

lesson-choosing-sweepers-name = Sweepers
lesson-choosing-sweepers-about = Four cards of a rank will win you the game.
choose-spare = The four marked cards are your sweepers, one for each suit. Make a move that covers no sweeper.
choose-spare-stuck = A sweeper may move, but nothing may land on it.
choose-spare-done = Never cover a sweeper until eight piles are left. A faint arrow would cover one.
choose-right = Sweepers often start scattered. Two moves here spare them: make the one further right.
choose-right-done = Always work from the right. The cards on the left can wait.

lesson-clearing-name = Clearing behind them
lesson-clearing-about = Bring your sweepers together at the right end.
clear-shown = A card to the right of a sweeper is behind it. Clear those first.
clear-shown-fold = Fold two of them into one: slide { CARD("8H") } onto { CARD("TH") }.
clear-shown-leap = Leap { CARD("8H") } past two sweepers, onto { CARD("4H") }.
clear-shown-land = A sweeper may cover one. Slide { CARD("7H") } onto { CARD("8H") }.
clear-shown-stuck = Work on the cards between the 7s.
clear-shown-done = Games are lost by a card left behind. Move it or cover it whenever you can.
clear-next = { CARD("TS") } and { CARD("TH") } can both move. After which move can a card behind move next?
clear-next-done = That frees { CARD("TH") } to leap out too.

lesson-sweeping-name = Sweeping
lesson-sweeping-about = Move your sweepers last.
sweep-stay = Two cards can cover { CARD("8S") }. Leave your sweepers where they are.
sweep-stay-done = When two moves do the same job, keep the sweeper back.
sweep-shown = In the end, the sweepers cover what is left.
sweep-shown-slide = Slide { CARD("5H") } onto { CARD("6H") }.
sweep-shown-leap = Leap { CARD("5D") } onto { CARD("QD") }.
sweep-shown-tidy = That left { CARD("TC") } behind. Cover it with { CARD("5C") }.
sweep-shown-stuck = Which sweeper does each card in front need?
sweep-shown-done = Now a full deal. A guard takes back any move that would lose, so you can't go wrong.

lesson-full-deal-name = A guided win
lesson-full-deal-about = All 52 cards, with a guard who takes back any losing move.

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
classic-alone-done = A chain of four, against one: such choices save about two piles a game.

## Terms and tips in How to play

term-par-name = Par
term-par = The fewest piles that a deal allows. Finding it takes sight of the stock, so even perfect choices often end above par.
term-assisted-name = Assisted
term-assisted = A game with undo, the guard or the coach. Its win counts, marked with the help that it had, and it has bests of its own.
term-review-name = Review
term-review = After a game, the review steps through it, names each mistake and lets you try for a better move.
term-streak-name = Streak
term-streak = Days in a row on which you began one of the day's puzzles, or its deal, and finished it by the end of the next day.
tip-chains = Before you move, look for the longest chain of moves. It saves about two piles a game, and matters most late in the deck.
tip-leap = In doubt, leap. But a longer chain is worth more than a leap.
tip-suits = Leave different suits on the last pile and the third from last, so that more cards will have a move.
tip-sweepers = With all cards face up, keep your sweepers on top until eight piles are left, and work from the right. The lessons show how.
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
calendar-no-deal = puzzles solved: { $solved } of 3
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
day-title = { $today ->
    [yes] Today's three
   *[no] The three of { $day } { calendar-month }
}
day-puzzle-name = { $place ->
    [1] Easy
    [2] Middling
   *[3] Hard
}
day-unsolved = not solved yet
day-clean = clean
day-slips = { $slips ->
    [one] 1 slip
   *[other] { $slips } slips
}
day-hints = { $hints ->
    [one] 1 hint
   *[other] { $hints } hints
}
day-share-title = Accordion · Daily { $date }
day-will-not-count = { $early ->
    [yes] It is not that day yet where you are, so this won't count for your streak.
   *[no] That day is over, so this won't count for your streak.
}
day-still-counts = You began on the day, so finishing that today still counts for your streak.
day-deal-promise = { $variant ->
    [open] Every card is face up, and it can be won.
    [lenient] Cards come one at a time, and you may deal on. Can you leave fewer piles than the coach?
   *[classic] Cards come one at a time, and you must move when you can. Can you leave fewer piles than the coach?
}
day-deal-result = { $rules }: { $result }.
day-deal-button = { $state ->
    [new] Play the deal
    [begun] Go on with it
   *[over] See the result
}
calendar-puzzles = { $result }; puzzles solved: { $solved } of 3

## Whether the player is improving

trend-title = Skill in { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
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
picture-folded = { cards } folded into { piles }
picture-title = Accordion · { $title }: { $folded }

## The terminal: keys, and their labels in the key bar.

## Twenty buttons share two lines of 78 letters, so a label is one short word. Those that find no room are left out.

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-mouse = Mouse
key-back-tab = Shift-Tab
key-page-up = PgUp
key-page-down = PgDn
key-paste = Paste
key-control = Ctrl
key-deal = deal
key-move = move
key-pile = pile
key-spell = type card
key-undo = undo
key-redo = redo
key-mark = mark
key-no-mark = no mark
key-hint = hint
key-plan = plan
key-guard = guard
key-stuck = stuck?
key-learn = learn
key-auto = auto
key-pause = pause
key-sooner = next now
key-verdict = winnable?
key-review = review
key-copy = copy result
key-link = challenge
key-picture = picture
key-quick = quick
key-daily = daily
key-play = play
key-day = day
key-month = month
key-calendar = calendar
key-new = new
key-restart = restart
key-setup = setup
key-statistics = stats
key-options = options
key-help = help
key-quit = quit
key-play-on = play on
key-back = back
key-step = step
key-next-mistake = mistake
key-previous-mistake = previous mistake
key-ten-steps = ten steps
key-ends = the start, the end
key-erase = erase
key-clear = clear
key-previous-page = previous page
key-find-better = find better
key-left-method = method
key-best-line = best line
key-advice = advice
key-side-lines = lines
key-forget = forget
key-copy-moves = copy
key-copy-position = link
key-own-line = your line
key-answer = answer
key-start = start
key-choose = choose
key-page = page
key-row = row
key-change = change
key-toggle = on or off
key-next-page = next page
key-scroll = scroll
key-rules = rules
key-game = game
key-replay = replay

## The terminal: how to play

manual-title = How to play
manual-example = Example
manual-rules = Rules
manual-tips = Tips
manual-keys = Keys
manual-terms = Terms
manual-key = { $text }{ $count ->
    [0] {""}
   *[other] {" "}(also { $others })
}
manual-step = Move { $step } of { $steps }. Press { $key } to make it.
manual-example-over = That is the whole game. Press { $key } to play.
manual-entry = { $name }:
manual-deal = Deal a card
manual-move = Move the selected pile
manual-move-by-key = Move it to the target that shows this key
manual-select = Select another pile that can move
manual-spell = Select by typing cards, as in 7s or 10h, until Esc
manual-ends = Select the first, the last
manual-quick = Quick play on or off: you make only the choices
manual-undo = Undo, redo
manual-mark = Mark every card of a rank
manual-hint = Hint: the pile; again for the move and why
manual-plan = Show the plan: the sweepers, and the cards behind them
manual-guard = The guard on or off: it takes back a losing move
manual-stuck = Go through the piles that can't move, and see what each needs
manual-learn = Learn: lessons and puzzles
manual-coach = The coach plays on, or takes one step
manual-verdict = Can I still win? Go back to where I could
manual-review = Review the finished game; copy its result
manual-share = Copy a link, after a game as a challenge; save a win's picture
manual-daily = Daily: today's deal and puzzle, and the calendar
manual-help = How to play
manual-new = New deal; restart this one
manual-setup = Setup: choose the rules, the daily deal, a number
manual-statistics = Statistics and past games; options
manual-back = Put a pile down; go back
manual-quit = Quit. The game is saved after every action
manual-mouse = Click or drag a pile; right-click marks its rank
manual-paste = Play a deck or a link
manual-control = With C, quit; with Z, suspend; with L, redraw
manual-in-practice = In a lesson or a puzzle
manual-in-autoplay = While the coach plays
manual-in-review = In a review
manual-offer-next = Go on to the next. Once it is done, so does Enter
manual-offer-retry = Try the puzzle again
manual-offer-take-back = Take a wrong move back. So does Enter
manual-offer-show = Show the right move
manual-offer-leave = Leave

## The terminal: the table. Keys are the same in every language: c, d, h and s are the suits, and a, t, j, q and k are ranks.

terminal-product = Accordion
terminal-banner = ♠ ♥  A C C O R D I O N  ♦ ♣
tab-play = Play
tab-learn = Learn
tab-daily = Daily
terminal-newcomer = New to Accordion? Press { $key } to learn it, a minute a lesson.
terminal-task = step { $step } of { $steps }
terminal-no-plan = There is a plan only under the open rules, with no house rule, and not in honest mode.
terminal-aim = Finish with as few piles as you can.
terminal-welcome-back = Welcome back. Your game is as you left it.
terminal-too-small = Too small.
terminal-size-needed = Need { $width }x{ $height }
terminal-quit = { $key } quits
terminal-not-saving = Not saving.
terminal-go-back = { $key } goes back
terminal-paused = Paused. Press { $auto } to go on, or { $step } for one step.
terminal-autoplay = The coach is playing. Any key pauses.
terminal-which-rank = Mark which rank? Press A, 2 to 9, T, J, Q or K; any other key clears.
terminal-restart = Restart this deal?
terminal-restart-keys = { $key } restarts; any other key plays on.
terminal-no-date = The computer's clock gives no usable date.
terminal-no-move = No pile can move.
terminal-none-stuck = No pile is stuck.
terminal-yes-no = { $yes } yes   { $no } no
terminal-verdict-switched = { $on ->
    [yes] The verdict is on, so games count as assisted.
   *[no] The verdict is off.
}
terminal-copied = Copied, if your terminal allows it.
terminal-day-deal = The day's deal
terminal-day-you = You
terminal-day-friend = Your friend
terminal-day-unshared = Solve one of the three, and there is a result to share.
terminal-link-copied = { $over ->
    [yes] Copied, if your terminal allows it. A friend pastes it into Accordion to try to beat you: { $link }
   *[no] A link to these cards is copied, if your terminal allows it.
}
terminal-offer-quick = Press { $key } for quick play: cards deal themselves, and you only choose.
terminal-quick-switched = { $on ->
    [yes] Quick play is on: cards deal themselves, and you only choose.
   *[no] Quick play is off.
}
# Under the number of cards in the stock. At most 6 letters.
terminal-stock = left
terminal-to-come = To come
terminal-offer = { $key }: { $label }
terminal-preview = { $keyed ->
    [yes] { $key } leaves
   *[no] Leaves
} { $row }{ $cut ->
    [yes] {""}
   *[no] .
}
picture-needs-win = There is a picture to save when you have won.
picture-needs-record = The picture is drawn from the saved game, which could not be read.
picture-saved = Saved { $file }
picture-not-saved = { $file } could not be saved: { $cause }.
terminal-nothing-to-copy = There is a result to copy when the game is over.
terminal-expected = Expected piles: { $choices }
terminal-last-game = Press { $key } to go back to your last game.
terminal-prompt-deal = Press { $deal }, or click the stock, to deal.
terminal-prompt-pile = { $arrows } picks a pile.
terminal-prompt-play-on = To play on with { $card }, press { $choices }; { $arrows } picks another pile.
terminal-prompt-spot = { $enter } moves { $card } if it can; { $arrows } picks another pile{ $stock ->
    [0] .
   *[other] ; { $deal } deals.
}
terminal-prompt-target = { $enter } moves { $action }; { $arrows } picks another target.
terminal-prompt-move = { $others ->
    [yes] { $enter } moves { $action }; { $arrows } picks another pile.
   *[no] { $enter } moves { $action }.
}
terminal-prompt-move-or-deal = { $others ->
    [yes] { $enter } moves { $action }; { $arrows } picks another pile; { $deal } deals.
   *[no] { $enter } moves { $action }; { $deal } deals.
}
terminal-prompt-choice = { $others ->
    [yes] { $card } has a choice: press { $choices }; { $arrows } picks another pile.
   *[no] { $card } has a choice: press { $choices }.
}
terminal-type-a-card = Type a card, as in 7s or 10h. { $escape } stops typing.
terminal-typed-rank = { $count ->
    [0] No { $rank } can move. Type another card.
   *[other] Now its suit, c, d, h or s: { $cards }{ $any ->
        [yes] .
       *[no] {" "}can move.
    }
}
terminal-typed-move = { $enter } moves { $action }, or type another card. { $escape } stops typing.
terminal-typed-choice = { $card } has a choice: type { $choices }, then { $enter }.
terminal-target = { $key } for { $card }

## The terminal: Learn

course-title = Learn
course-next = Up next: { $name }
terminal-tab-path = Path
terminal-tab-habits = Habits
course-lessons = Lessons
course-puzzles = Puzzles
course-done = ✓ done
course-here = you are here

## The terminal: Daily

month-marks = ● puzzle   ✓ deal   + too late for the streak
month-not-yet = A day can be played once it has come.

## The terminal: forms. A row's label has at most 18 letters.

form-off = Off
form-on = On
setup-title = New game
setup-rules = Rules
setup-more-games = More games
setup-more-games-about = Accordion's relatives, and house rules of your own.
setup-relative = Game
setup-relative-about = Pick one of Accordion's relatives, or set house rules below.
setup-honest = Honest mode
setup-honest-about = No undo, hints or verdict until the game is over.
setup-deal = Deal
setup-random = Random
setup-random-about = A fresh shuffle.
setup-daily = Daily
setup-number = Number
setup-number-about = Type a number, as in 617, or PySolFC's, as in pysol:24.
setup-short = Short
setup-short-about = A quick game with part of the deck.
setup-own-deck = Own deck
setup-cards = Cards
setup-cards-about = Type or paste 1 to 52 cards, first dealt first, as in AS 10D 3H.
setup-purpose = They are
setup-purpose-about = A deal is played. A real row goes to the analysis board; leave it empty to follow a game from its first card.
setup-as-game = A deal
setup-as-row = A row
setup-as-row-with-more = A row, more to come
setup-draw-from = Draw from
setup-too-long = That is over { $most } characters; Delete clears it.
setup-refused = Cannot start. { $reason }
options-title = Options
options-suits = Suits
options-suits-about = With four colours, diamonds are blue and clubs are green.
options-two-colours = Two colours
options-four-colours = Four colours
options-table = Table
options-table-about = Felt needs 256 colours. Terminal keeps your own background, light or dark.
options-felt = Felt
options-terminal = Terminal
options-characters = Characters
options-characters-about = ASCII is for fonts without ♣ ♦ ♥ ♠ and box lines.
options-unicode = Unicode
options-ascii = ASCII
options-language = Language
options-locale = As the system
options-language-about = Languages other than English were translated by a model.
options-animation = Animation
options-animation-about = Cards fly to their places. A key never waits for them.

## The terminal: review and statistics

graph-place = { $best ->
    [yes] best line
   *[no] { $lines ->
        [0] {""}
        [one] {""}
       *[other] line { $line } of { $lines }
    }
}
terminal-board-move = Enter plays { $action }{ $known ->
    [yes] : { $end }.
   *[no] .
}
terminal-board-prompt = { $real ->
    [yes] A card turned, or a move. 6H=6D corrects a card; end: no more cards
   *[no] Cards or moves, as in 6H>6S
}
terminal-moves-copied = The moves are copied, if your terminal allows it.
terminal-position-copied = A link to this position is copied, if your terminal allows it.
graph-waiting = Reviewing…
graph-range = { $fewest } to { $most }
graph-here = on show
graph-left-method = left the method
graph-mistake = mistake
graph-unlucky = unlucky
graph-unproven = unproven
scoreboard-title = Statistics
scoreboard-unreadable = There are no statistics, because the history cannot be read.
scoreboard-place = { $place } of { $count }
scoreboard-histogram = Games by final piles (tallest { $most })
scoreboard-recent = Recent piles
scoreboard-recent-range = last { $last }, most { $most }
scoreboard-past-games = Past games

## Plain mode. What the player types (deal, learn, continue, try, set language…) stays in English.

plain-title = Accordion: { $title }.
plain-opening = { $stock ->
    [0] Type a move as in 6H>6S. Type help for the rules and commands.
   *[other] Type deal, or a move as in 6H>6S. Type help for the rules and commands.
}
plain-game-over = Game over. { $headline }
plain-row = { $piles ->
    [0] The row is empty.
   *[other] { piles }: { $tops }.
}
plain-stock = { cards } to deal.
plain-place = { $card } is pile { $place }
plain-last-card-place = The last card, { $card }, is pile { $place }.
plain-actions = You can play: { $actions }.
plain-what-next = Type review, new, share, { $won ->
    [yes] picture,{" "}
   *[no] {""}
}challenge or quit.
plain-offer-quick = Type quick for quick play: cards deal themselves, and you only choose.
plain-spot = { $stock ->
    [0] Type a move.
   *[other] Type a move, or deal.
}
plain-preview = { $action } would leave { $row }
plain-no-preview = Name one move that can be made, as in preview 6H>6S.
plain-calendar-days = { $month }: { $days ->
    [0] no day played
    [one] 1 day played
   *[other] { $days } days played
}.
plain-day-due = Today's three puzzles are waiting: type daily.
plain-day-greeting = Type new for another game. Type help for the rules and commands.
plain-day-puzzles = Type daily puzzle{ $date } for the next one.
plain-day-share = Type daily share{ $date } for a result to send to a friend.
plain-day-choices = You may add { $choices }.
plain-day-other = Type calendar for the month, or daily and a date like { $today } for another day.
plain-not-a-month = { $word } is not a month (write it as in 2026-12).
plain-verdict = { $verdict }.
plain-expected = Expected final piles: { $choices }.
plain-retry = Type try to find better moves, one mistake at a time, or answer 1 to be told the first.
plain-at-action = Action { $action }: { $text }
plain-board = Analysis board: { $title }. Nothing here changes a result. Type help for its commands, or leave.
plain-line = Line { $number }{ $shown ->
    [yes] , on show
   *[no] {""}
}. { $name }.
plain-board-commands =
    6H>6S, or a whole line of moves: play it. undo, redo: step back or on. go 12: to before move 12.
    hint: advice, and where every move leads. advice off: stop.
    lines: the lines tried. line 2: show one. forget: drop the one on show.
    list: the moves, numbered. link: a link to this position. review: review a line that has ended.
    With real cards, type each as you turn it. 6H=6D corrects one. buried 2S JD names covered cards. end: no more will come.
    play: play these cards as a game. leave: back to your game.
plain-after-mistakes = Type review to hear the review again, try to go on with its mistakes, or new.
plain-newcomer = New to Accordion? Type learn for lessons of a minute each.
plain-group = { $head }; pile { $place }: { $tail }
plain-not-done = This one is not done yet. Type skip to pass it over.
plain-line-break = { $head }, and on the next line { $tail }
# $meaning is what a mark means, such as "sweeper", and $places lists the piles that have it.
plain-marks = { $meaning }: { $places }.
plain-notation = Piles are listed left to right, by their top cards. 9C>KC moves the nine of clubs onto the king of clubs; 9C alone will do if it has one move.
plain-question = Type yes, or the same move again, to play it anyway.
plain-course =
    Type continue for: { $name }.
    Or type path, lessons or puzzles to list them, habits for the five habits, or help for every command.
plain-course-entry = { $command }: { $name }{ $state ->
    [current] {" "}(you are here)
    [done] {" "}(done)
   *[ahead] {""}
}. { $about }
plain-habit = { $number }. { $habit } In { $row }: yes for { $yes }, no for { $no }.
plain-habit-sweepers = In these examples the sweepers are the 7s.
plain-offer = { $command } ({ $label })
plain-offers = { $playing ->
    [yes] Or type { $offers }.
   *[no] Type { $offers }.
}
plain-not-a-puzzle = { $word } is not a level or a puzzle's number; puzzles lists the levels.
plain-unknown-grade = Type full easy, full medium or full hard.
plain-size-needed = Give the number of cards, as in size 13.
plain-daily-is-whole = The daily deal has all 52 cards.
plain-switched = { $on ->
    [yes] { $name }: on.
   *[no] { $name }: off.
}
plain-deals = New games are drawn from: { $name }.
plain-language = Language: { $name }. Commands are typed in English.
plain-unknown-language = Set language to { $codes }.
plain-entry = { $name }: { $about }
plain-saving-again = Saving again.
plain-sorry = Sorry: { $reason }
plain-longest-line = a command may be { $most } bytes long
plain-two-games = Name one game, not { $names }.
plain-line-too-long = That line is too long.
plain-unknown-command = { $line } is not a command; help lists them.
plain-unknown-choice = { $word } is not a choice for a new game; games lists them.
plain-settings = Set { $switches } to on or off, or deals to { $deals }.
plain-not-a-mistake = { $word } is not the number of a mistake.
plain-no-such-mistake = { $mistakes ->
    [one] The review found 1 mistake.
   *[other] The review found { $mistakes } mistakes.
}
plain-choice = There is a choice: { $actions }.
plain-not-over = The game is not over.
plain-already-over = The game is over.
plain-games = Type new and one of these names. Add honest, daily or a deal number if you like.
plain-house-rules =
    House rules go after any name, alone or together:
    open, reach 2/4: A pile moves just these distances, from 1 to 6. free-move is reach 1/2/3.
plain-commands =
    deal, or d: deal a card.
    6H>6S: move a pile. 6H alone will do if it has one move, and m if only one move is left.
    row: list the piles and the moves.
    preview 6H>6S: the row that a move would leave, and the moves that it would open.
    undo, redo, restart.
    quick: cards deal themselves and forced moves are made, or stop. tally: count the cards to come, or stop.
    daily: today's three and its deal. daily puzzle, daily deal, daily share: each may take a date. calendar, calendar 2026-11: a month's results.
    new: another deal. Add any of classic, lenient, open, free-move, honest, daily, a deal number, or size 13 for a short game.
    games: more games and house rules for new.
    cards AS TD 3H: play your own deck.
    learn: where you are in the course. continue: go on from there. path: its stages. habits: the five habits that win the open game.
    guided: an easy deal with the guard, which refuses a losing move. guard on, guard off: for this game. yes: cover a sweeper after all.
    lessons and puzzles list them. lesson 3 starts one. puzzle: one at your level; puzzle 4: one of level 4.
    In a lesson or a puzzle: next, skip, retry, back after a wrong move, show for the answer, leave for your game.
    plan: say the sweepers and the stage of an open game after every move, or stop.
    mark 8: say where the eights are after every action. mark alone stops.
    hint: which pile to move; again for the move and its reason.
    step: the coach takes one action. auto: the coach finishes the game.
    verdict: can the game still be won? back: undo to the last winnable position.
    board: try other lines of a finished game. real: follow a game with real cards; real 6S 9D KH: from that row. link here: a link to this position.
    review, after a game; then try to better its mistakes. For the first: answer 1, or retry 1 to play on from it. best: the best line.
    share: the result, to copy. stats: your results. tips: how to play well. terms: par, assisted, review, streak.
    set auto-deal on, set auto-move on, set verdict on, set hide-moves on, or off. set deals any, winnable, easy, medium or hard.
    link: a link to these cards; after a game, a challenge to beat you. open, then a link: play it. picture: save a win.
    set language de, or another code, or auto: the language that the game speaks.
    words: say cards in words, or stop.
    quit.

## The page: its frame

page-name = Accordion
page-tab-play = Play
page-tab-learn = Learn
page-tab-daily = Daily
page-menu = Menu
page-more-accordion = Play more Accordion
page-new-game = New game
page-statistics = Statistics
page-help = How to play
page-settings = Settings
page-close = Close
page-dismiss = Dismiss
page-tabs = Page
page-commentary = Commentary
page-copied = Copied
page-copy-by-hand = Copy this text
page-beside = { $head } · { $tail }

## The page: Learn

page-up-next = Up next
page-continue = Continue
page-path = Your path
page-all-lessons = All the lessons
# A small button beside the plan.
page-habits = Habits
# A habit's picture, for a screen reader. Each variable is a move.
page-habit-picture = Yes: { $yes }. No: { $no }.
page-puzzles = Puzzles
page-further = More to play
page-done = done
page-task = Task
page-how = Tap a pile to move it, or drag it.
page-skip = Skip
page-leave = Leave
page-copy-puzzle = Copy a link to this puzzle

## The page: Daily

page-todays-deal = Today’s deal
page-day-deal = The day’s deal
page-day-you = You
page-day-friend = Your friend
page-day-today = Back to today
page-day-due = Today’s puzzles are waiting
page-day-about = Short puzzles, the same for everyone.
page-todays-puzzle-about = About ten cards, all face up. It takes a minute.
page-calendar = Calendar
page-month-before = The month before
page-month-after = The month after
page-day-piles = Piles left
page-day-won = Won
page-day-late = Caught up
page-day-assisted = {"*"} Assisted
page-catch-up = Missed a day? Choose it to catch up.

## The page: the review

page-reviewing = Reviewing your game…
page-board = Analysis board
page-moves = Moves
page-listed = Move { $number }: { $action }{ $mistake ->
    [yes] , a mistake
   *[no] {""}
}{ $fork ->
    [yes] , where lines part
   *[no] {""}
}
page-prospects = Where each move leads
page-advice = Advice
page-review-line = Review this line
page-lines = Lines and sharing
page-lines-tried = Lines
page-forget-line = Forget this line
page-copy-moves = Copy the moves
page-copy-replay = Copy a link to this position
page-paste-moves = Moves from elsewhere
page-play-pasted = Play them
page-close-review = Close the board
page-graph-key = Key to the graph
page-graph-best = Best in reach
page-graph-unproven = Unproven
page-graph-mistake = Mistake
page-graph-unlucky = Bad luck
page-graph = The best result in reach went from { $first } to { piles }.
page-step-of = { $step } of { $steps }
page-step-back = Previous step
page-step-on = Next step
page-try-mistakes = { $mistakes ->
    [one] Mend your mistake
   *[other] Mend your { $mistakes } mistakes
}
page-try-mistake = Find a better move
page-reveal = Show answer
page-best-line = Best line
page-left-method = Left the method

## The page: New game

page-rules = Rules
page-more-games = More games
page-relatives = Accordion’s relatives
page-house-rules = House rules
page-house-rules-about = Choose each rule yourself.
page-shuffle = Shuffle
page-shuffle-kind = Kind of shuffle
page-short = Short
page-short-size = Length of the game
page-short-about = A quicker game, with only the first cards of a shuffle.
page-number = Number
page-number-label = Deal number
page-number-help = Any number, or a PySolFC game as in pysol:24.
page-own-deck = My cards
page-deck-label = Your cards
page-deck-sample = AS 10♦ Queen of Hearts …
page-deck-help = Tap in or type a real row or a whole deal: to get advice, try lines, or play it.
page-cards = Cards
page-card = { $card }
page-pick = { $task ->
    [correct] Tap the card that it should be.
    [buried] Tap any cards that are covered. This is optional.
   *[row] Tap the cards from left to right. To correct one, tap it above.
}
page-picker = Choose a card
page-set-row = Row
page-set-buried = Covered
page-set-typed = Type
page-remove-card = Remove the card
page-advise-more = Advice: more to come
page-advise-all = Advice: no more cards
page-no-more = No more cards
page-try-moves = Try moves
page-play-cards = Play as a deal
page-follow = Follow a game from its first card
page-last-cards = Back to your last cards
page-deck-title = Passed over { $title } as a title.
page-deck-too-long = This is too long for a deck (over 1 MiB).
page-deck-file = Open a file
page-honest = Honest mode
page-honest-about = No undo or hints until the end.
page-start = Start

## The page: help

page-tips = Tips
page-keys = Keys
page-about = About
page-first-lesson = Play the first lesson
page-arrows = Arrows
page-arrows-about = Under a pile, they point the way that it can move, and count the places.
page-folds = Folds
page-folds-about = The row is one long row, broken into lines like text. The narrow folded cards beside a line are not extra piles: they repeat the last piles of the line above, so that you can count across the break. You can move onto them.
page-flicks = Flicks
page-flicks-about = Flick a pile with two moves left for the nearer, or up for the farther.
page-terms = Scoring
page-choices = Good choices
page-choices-about = A choice is good if the review finds no mistake in it; forced moves don’t count. The coach plays the same cards, seeing no more than you did, so comparing the two of you takes the luck out.
page-privacy = No account, no advertising, no tracking. Your games stay in this browser, and after the first visit everything works offline. To install the game, add it to your home screen.
page-credits = The court cards and suits are by Adrian Kennard (CC0). The type is Fraunces and Figtree. The page is built with Svelte, idb, Workbox and Lucide’s icons.
page-font-licences = Licences of the type
page-notices = Other notices
page-game-keys = At the table
page-anywhere-keys = Anywhere
page-practice-keys = In a lesson or a puzzle
page-review-keys = On the analysis board
page-key-control = Ctrl+{ $key }
page-key-space = Space
page-key-home = Home
page-key-end = End
page-key-enter = Enter
page-key-escape = Esc
page-key-deal = Deal a card
page-key-choose = Choose a pile; with Shift, only those that can move
page-key-ends = The first or last pile
page-key-move = Move the pile
page-key-aim = Move it that many places, or onto the target that shows the key
page-key-cancel = Put the pile down, or stop the coach
page-key-undo = Undo, redo
page-key-mark = Mark every card of its rank
page-key-hint = Hint: the pile; again for the move and why
page-key-coach = The coach plays on, or takes one step
page-key-verdict = Can I still win? Go back to where I could
page-key-result = Review the finished game; copy its result
page-key-sheets = New game, statistics, settings, help
page-key-steps = Step back or on; go to the start or the end
page-key-board-move = Choose a pile that can move
page-key-type = Type cards: 7s chooses 7♠, 7s3 its leap, and Enter moves
page-key-mistake = Next mistake
page-key-tabs = Learn, Daily
page-key-table = From Learn or Daily, back to the table
page-key-offer = Take the main offer: go on, or take the move back
page-key-again = Start the task again
page-key-leave = Leave

## The page: faults

page-not-saving = Not saving. { $reason }
page-last-game-lost = Your last game could not be opened. { $reason }
page-no-answer = The coach could not answer. { $reason }
page-not-downloaded = Part of the game has not downloaded; check your connection.
page-loading = Still loading…
page-file-unreadable = The file could not be read. Choose it again.
page-newcomer = New here? Move piles onto the same suit or rank.
page-reminder = This browser may clear your games. Export a copy to keep them safe.

## The page: the table

page-title = Accordion solitaire
page-piles = Piles
page-typing = Type a card, then Enter. Esc stops.
page-pile = { $card }, pile { $place } of { $piles }
page-pile-moves = moves onto { $targets }
page-pile-rightward = { $card } to its right
page-pile-leftward = { $card } to its left
page-pile-last = the last card
page-rank-label = { $rank ->
    [A] A
    [T] 10
    [J] J
    [Q] Q
    [K] K
   *[other] { $rank }
}
page-first-deal = Deal a card
page-which-target = Move { $mover } onto { $targets }?
page-row = { piles }, { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}.
page-score-unit = { $piles ->
    [one] pile
   *[other] piles
}
page-chain = Chain ×{ $moves }
page-rewind-short = Back
page-rewind-long = Back to the last winnable position
page-expected = Expected final piles
page-coach-playing = The coach is playing.
page-coach-paused = The coach is paused.
page-return = Back to your last game

## The page: controls

page-controls = Controls
page-stock = Deal
page-stock-left = Deal, { cards } left
page-stock-count = { $cards } left
page-quick = Quick
page-plan = Plan
page-key-plan = Show the plan
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-more = More
page-stop = Stop
page-pause = Pause
page-play = Play
page-step = Step
page-tools = This game
page-coach = Coach
page-coach-held = Honest mode holds the coach back until the end.
page-autoplay = Autoplay
page-rewind = Back to winnable
page-mark = Mark a rank
page-mark-how = On the table, right-click a card, or hold it while the plan is off.
page-deal = Deal
page-restart = Restart
page-next-deal = Next deal
page-copy-deal = Copy a link to this deal

## The page: the result

page-result = Result
page-quick-offer = Fewer taps? Quick play deals and makes the forced moves, and stops when there is a choice.
page-quick-accept = Try quick play
page-review = Review
page-share = Share
page-picture = Save as a picture
page-no-picture = The picture could not be made. { $reason }
page-again = Play this deal again
page-again-short = Again

## The page: settings

page-quick-play = Quick play
page-language = Language
page-language-auto = As the browser
page-translated = This translation was made by a language model.
page-table = Table
page-theme = Theme
page-theme-auto = Automatic
page-theme-light = Light
page-theme-dark = Dark
page-four-colours = Four-colour suits
page-four-colours-about = Green clubs and blue diamonds.
page-plain-faces = Plain faces
page-plain-faces-about = A large rank and suit, on large cards too.
page-one-line = One line
page-one-line-about = On a wide screen, overlap the cards so that the row never breaks.
page-sound = Sound

## The page: statistics

page-overview = Overview
page-past-games = Past games
page-no-history = There is no history to show. { $reason }
page-histogram = Games by final piles
page-histogram-bar = { piles }: { games }.
page-recent = Piles in recent games
page-recent-list = Oldest first: { $results }
page-trend-key = Each bar is a game, oldest first. Above the line, you left fewer piles than the coach.
page-no-games = No games yet.
page-resume = Resume
page-earlier-games = Show earlier games
page-export = Export
page-import = Import
page-importing = Importing
page-nothing-to-export = There are no games to export yet.
page-not-exported = Nothing was exported. { $reason }
page-not-imported = Nothing was imported. { $reason }
