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
key-puzzle = puzzle
key-day = day
key-month = month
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
door-play = Play
door-learn = Learn
door-daily = Daily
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
terminal-verdict-switched = { $on ->
    [yes] The verdict is on, so games count as assisted.
   *[no] The verdict is off.
}
terminal-copied = Copied, if your terminal allows it.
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
terminal-what-next = Press { $new } for another deal, or { $review } to review this one.
terminal-prompt-deal = Press { $deal }, or click the stock, to deal.
terminal-prompt-pile = { $arrows } picks a pile.
terminal-prompt-pick = Press a rank's key, as in 7 or q, or pick { $card } with { $enter }; { $arrows } moves along.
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

## The terminal: the Learn door

course-title = Learn
course-next = Up next: { $name }
course-lessons = Lessons
course-puzzles = Puzzles
course-method = The method
course-done = ✓ done
course-here = you are here

## The terminal: the Daily door

month-result = { $won ->
    [yes] won
   *[no] { piles }
}
month-key = * assisted   + caught up on a later day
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
    [yes] best line · { $step } of { $steps }
   *[no] your line · { $step } of { $steps }
}
graph-waiting = Reviewing…
graph-range = { $fewest } to { $most }
graph-here = on show
graph-left-method = left the method
graph-mistake = mistake
graph-unlucky = unlucky
graph-unproven = unproven
scoreboard-title = Statistics
scoreboard-unreadable = There are no statistics, because the history cannot be read.
scoreboard-empty = Finish a game to see results here.
scoreboard-place = { $place } of { $count }
scoreboard-histogram = Games by final piles (tallest { $most })
scoreboard-recent = Recent piles
scoreboard-recent-range = last { $last }, most { $most }
scoreboard-lead = Each game against the coach, oldest first
scoreboard-lead-range = From { $behind } behind (short) to { $ahead } ahead (tall), in piles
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
plain-marked = { $count ->
    [0] Marked: none is on top.
   *[other] Marked: { $places }.
}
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
plain-month = { $month }: { $days ->
    [0] no daily deal finished
    [one] 1 daily deal finished
   *[other] { $days } daily deals finished
}.
plain-daily =
    { $countdown }.
    Type daily deal or daily puzzle. To catch up, add a date, written like { $today }.
plain-not-a-month = { $word } is not a month (write it as in 2026-12).
plain-verdict = { $verdict }.
plain-expected = Expected final piles: { $choices }.
plain-retry = Type try to find better moves, one mistake at a time, or answer 1 to be told the first.
plain-at-action = Action { $action }: { $text }
plain-after-mistakes = Type review to hear the review again, try to go on with its mistakes, or new.
plain-newcomer = New to Accordion? Type learn for lessons of a minute each.
plain-group = { $head }; pile { $place }: { $tail }
plain-not-done = This one is not done yet. Type skip to pass it over.
plain-line-break = { $head }, and on the next line { $tail }
plain-role = { $sweeper ->
    [yes] Sweepers: { $places }.
   *[no] Stranded: { $places }.
}
plain-notation = Piles are listed left to right, by their top cards. 9C>KC moves the nine of clubs onto the king of clubs; 9C alone will do if it has one move.
plain-pick = Type a rank to pick it, as in 7 or Q.
plain-course =
    Type continue for: { $name }.
    Or type lessons or puzzles to list them, method for its five rules, or help for every command.
plain-course-entry = { $command }: { $name }{ $state ->
    [current] {" "}(you are here)
    [done] {" "}(done)
   *[ahead] {""}
}. { $about }
plain-rule = Rule { $number }: { $rule }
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
plain-unknown-setting = Set auto-deal, auto-move, verdict, plan, tally or hide-moves to on or off, or deals to any, winnable, easy, medium or hard.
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
    daily: this month's results. daily deal, daily puzzle: today's, or add a date. calendar 2026-11: another month.
    new: another deal. Add any of classic, lenient, open, free-move, honest, daily, a deal number, or size 13 for a short game.
    games: more games and house rules for new.
    cards AS TD 3H: play your own deck.
    learn: where you are in the course. continue: go on from there. method: the five rules that win the open game.
    lessons and puzzles list them. lesson 3 starts one. puzzle: one at your level; puzzle 4: one of level 4.
    In a lesson or a puzzle: next, skip, retry, back after a wrong move, show for the answer, leave for your game.
    plan: say the sweepers and the stage of an open game after every move, or stop.
    mark 8: say where the eights are after every action. mark alone stops.
    hint: which pile to move; again for the move and its reason.
    step: the coach takes one action. auto: the coach finishes the game.
    verdict: can the game still be won? back: undo to the last winnable position.
    review, after a game; then try to better its mistakes. For the first: answer 1, or retry 1 to play on from it. best: the best line.
    share: the result, to copy. stats: your results. tips: how to play well. terms: par, assisted, review, streak.
    set auto-deal on, set auto-move on, set verdict on, set hide-moves on, or off. set deals any, winnable, easy, medium or hard.
    link: a link to these cards; after a game, a challenge to beat you. open, then a link: play it. picture: save a win.
    set language de, or another code, or auto: the language that the game speaks.
    words: say cards in words, or stop.
    quit.

