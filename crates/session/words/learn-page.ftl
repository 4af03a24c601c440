## The page: its frame

page-name = Accordion
page-door-play = Play
page-door-learn = Learn
page-door-daily = Daily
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
page-lessons = Lessons
page-puzzles = Puzzles
page-further = More to play
page-method = The method
page-done = done
page-task = Task
page-how = Tap a pile to move it, or drag it.
page-skip = Skip
page-leave = Leave
page-copy-puzzle = Copy a link to this puzzle

## The page: Daily

page-todays-deal = Today’s deal
page-own-rules = Yours
page-daily-play = Play today’s deal
page-daily-return = Go to today’s deal
page-daily-result = { $won ->
    [yes] You won it.
   *[no] You left { piles }.
}
page-daily-streak = Streak: { page-days }. Longest: { $longest }.
page-todays-puzzle = Today’s puzzle
page-todays-puzzle-about = About ten cards, all face up. It takes a minute.
page-solve = Solve
page-solve-long = Solve today’s puzzle
page-calendar = Calendar
page-month-before = The month before
page-month-after = The month after
page-day-piles = Piles left
page-day-won = Won
page-day-late = Caught up
page-day-assisted = {"*"} Assisted
page-catch-up = Missed a day? Choose it to catch up.

## The page: the review

page-replay = Replay
page-reviewing = Reviewing your game…
page-copy-replay = Copy a link to this replay
page-close-review = Close the review
page-graph-key = Key to the graph
page-graph-best = Best still open
page-graph-unproven = Unproven
page-graph-mistake = Mistake
page-graph-unlucky = Bad luck
page-graph = The best result still open went from { $first } to { piles }.
page-review-count = { $best ->
    [yes] Best line { $step }/{ $steps }
   *[no] { $step }/{ $steps }
}
page-step-of = { $step } of { $steps }
page-step-back = Previous step
page-step-on = Next step
page-try-mistakes = { $mistakes ->
    [one] Mend your mistake
   *[other] Mend your { $mistakes } mistakes
}
page-try-mistake = Find a better move
page-play-from = Play from here
page-reveal = Show answer
page-best-line = Best line
page-mistakes = Mistakes
page-mistake = Mistake { $number }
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
page-own-deck = Own deck
page-deck-label = Your cards
page-deck-sample = AS 10♦ Queen of Hearts …
page-deck-help = Up to 52 cards, in the order that they are dealt.
page-deck-read = Read { cards }: { $first }{ $more ->
    [yes] {" "}…
   *[no] {""}
}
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
page-review-keys = In the review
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
page-key-mistake = Next mistake
page-key-try = Look for a better move
page-key-doors = Learn, Daily
page-key-table = From Learn or Daily, back to the table
page-key-offer = Take the main offer: go on, or take the move back
page-key-again = Start the task again
page-key-leave = Leave

