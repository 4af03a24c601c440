### Everything that a player reads or hears, in Fluent's syntax (https://projectfluent.org/).
### Messages may use variables, selectors, string literals and other messages. A count chooses
### the first form that fits: its own number, or [one] for 1. A flag chooses [yes] or [no].

## The language. docs/languages.md says how to translate this file.

language-code = en
language-name = English
# The counts that choose [one], parted by spaces. French has 0 1.
language-singular = 1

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
challenge = { $piles ->
    [one] A friend won this deal. Can you?
   *[other] Can you beat a friend's { piles }?
}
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
mark-assisted = assisted
mark-replayed = replayed
waiting-for-coach = Thinking…
waiting-for-rewind = Looking back…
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
refused-no-pile-in-reach = { $card } has no pile in reach{ $both ->
    [yes] {""}
   *[no] {" "}to its left
}.
refused-no-match = { $card } shares neither suit nor rank with { $others }.
refused-game-over = The game is over.
refused-nothing-to-undo = There is nothing to undo.
refused-nothing-to-redo = There is nothing to redo.
refused-honest-undo = Honest mode has no undo until the game is over.
refused-honest-hint = Honest mode has no hints until the game is over.
refused-honest-verdict = Honest mode has no verdict until the game is over.
refused-still-winnable = { $won ->
    [yes] You have won.
   *[no] This position can still be won.
}
refused-never-winnable = No winnable position was found in this game.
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
refused-take-back-first = This row can't get there now. Take the move back to go on.
refused-task-done = This one is done. Go on to the next.
refused-choose-a-card = No move is needed yet. Choose a card of the rank that you want.
refused-retry-at-end = The game is over here; step back to try again.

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
study-find-better = Can you find better?
study-retry-note = Playing on from here counts as assisted.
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
review-left-method = You left the method at move { $number }.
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

plan-clearing = Clearing: your sweepers are the { ranks }, with { cards } behind them.
plan-sweeping = Sweeping: your sweepers, the { ranks }, are together at the end. Fold up the row with them.
plan-finishing = Finishing: work out the last { piles } before you move. Any card may be covered now.
plan-changed = New sweepers; mark a rank to keep your own.
plan-unavailable = The plan will show in Open games with no house rules.
plan-honest = Honest mode shows no plan until the game is over.
role-sweeper = sweeper
role-behind = behind a sweeper
role-stranded = stranded
method-sweepers = Choose sweepers: the four cards of the rank with the fewest cards behind it. Never cover one.
method-behind = Clear behind them, so that they come together at the right end.
method-ready = Keep piles ready: prefer the move that leaves more piles with a match in reach.
method-ahead = Look two moves ahead: of your best few moves, make the one with the best move to follow.
method-finish = Work out the last eight piles before you move. Now sweepers may be covered.
course-welcome = Nearly every Open deal can be won. Ten short lessons show how, and puzzles make it a habit.
course-summary = Lessons passed: { $passed } of { $lessons }. Puzzles solved: { $solved }.
course-level = Level { $level }
course-solved = { $solved ->
    [0] None solved yet
   *[other] { $solved } solved
}
course-next-puzzle = Puzzle { $number }: fold the row into one pile.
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
heading-daily-puzzle = Daily puzzle { $date }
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
task-no-fault = The coach finds no fault in that.
task-good-choice = Yes, that is a good choice.
task-prospect = { $open ->
    [yes] It pays on average; in any one game, the stock has its say.
   *[no] It would not have saved a pile in this deal, but it pays over many games.
}
task-won = Won!
task-spoiled = No: after { $action } the row can't be won.
task-ending = At best it ends as { $cards }.
task-dead-end = No move is left, and the row is not folded.
task-sweepers = Count the other cards to the right of each of the { ranks }, and you get { $cards } in all. Another rank has fewer.
task-yes = Yes.
task-fold-on = Carry on, and fold the row into one pile.
task-clear-on = Carry on, until no card lies behind a sweeper.
task-too-few-sweepers = This row has only { number } of the { ranks }. Look for a rank with more showing.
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
offer-finish = Finish
offer-review = Back to the review
offer-game = { $touched ->
    [yes] Back to the game
   *[no] Play a game
}

## Statistics

statistics-caption = First tries without help, in full games of Classic, Lenient or Open.
figure-none = -
figure-line = { $label }: { $value }.
figure-unaided-games = Unaided games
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
link-no-deal = it names no deal
link-many-deals = it names more than one deal
link-no-cards = it has moves but no cards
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
record-broken-lines = it is cut short, or is not valid JSON on line { $line }
record-not-an-object = it is not a JSON object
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

imported = Added { games }; { $updated } updated, { $unchanged } already here.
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
left-method = Here you left the method. { $covers ->
    [yes] { $action } covers one of your sweepers, the { ranks }, while { $instead } spares them.
   *[no] With the { ranks } as sweepers, { $instead } scores clearly better than { $action }.
}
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
coach-clears-behind = { $action } leaves fewer cards behind your sweepers, the { ranks }.
coach-keeps-ready = { $action } keeps { coach-piles } ready to move without covering your sweepers, the { ranks }.
coach-readies-move = { $action } spares your sweepers, the { ranks }, and opens up { $next }.
coach-looks-ahead = { $action } spares your sweepers, the { ranks }, and scores best two moves ahead, as { $next } can follow.
coach-works-out = { $action } starts to fold the last { coach-piles } into one, with { $next } next.
coach-leaves-method = { $proven ->
    [yes] { $action } still wins, while the method's move for your { ranks }, { $rival }, would lose.
   *[no] { $action } still wins, while the method's move for your { ranks }, { $rival }, leads to no win that the coach can find.
}

## What a move does for the player, as a clause in the sentences above.

merit-chain = starts a chain of { number }
merit-sets-up = sets up { $next }
merit-opens-up = opens up { $later }
merit-clears-way = clears the way for { $later } later on
merit-sweeps = clears { $covered } with one of the { ranks } that you are saving for last
merit-sweepers-near-end = keeps your { number } { ranks } near the end
merit-brings-sweeper = brings { $card } closer to your other { ranks }
merit-gathers-sweepers = gathers your { number } { ranks } toward the end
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
read-too-long = This is too long to be a deck.
read-too-deep = This JSON is nested too deeply to be a deck.
read-not-text = This is not text. Save the cards as plain text or CSV.
read-unmarked-symbols = The suit symbols cannot be read in this file's encoding. Save it as UTF-8.
read-failed = The cards could not be read: { $cause }.

