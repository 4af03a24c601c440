## The page: its frame

page-name = Accordion
page-next = Next: { $title }
page-new-game = New game
page-daily = Daily deal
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

## The page: faults

page-not-saving = Not saving. { $reason }
page-last-game-lost = Your last game could not be opened. { $reason }
page-no-answer = The coach could not answer. { $reason }
page-not-downloaded = Part of the game has not downloaded; check your connection.
page-reload = Part of the game has not downloaded. Check your connection, and reload.
page-reminder = This browser may clear your games. Export a copy, or add Accordion to your home screen.

## The page: the table

page-piles = Piles
page-pile = { $card }, pile { $place } of { $piles }
page-pile-moves = moves onto { $targets }
page-pile-rightward = { $card } to its right
page-pile-leftward = { $card } to its left
page-pile-last = the last card
page-pile-marked = marked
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
page-try-daily = Try today’s deal

## The page: controls

page-controls = Controls
page-stock = Deal
page-stock-left = Deal, { cards } left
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
page-deal = Deal
page-restart = Restart
page-next-deal = Next deal
page-copy-deal = Copy a link to this deal

## The page: the result

page-result = Result
page-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
page-par-pending = Working out par…
page-next-game = Next game
page-review = Review
page-copy-result = Copy result
page-again = Play this deal again

## The page: the example

page-motto = Fold the row into one pile.
page-example = Example
page-example-step = Try it · { $step } of { $steps }
page-example-done = You have it
page-example-skip = Skip
page-example-how = Tap the raised card, or drag it.
page-example-other = That move is legal too, but try the one shown.
page-example-next = In a classic game you tap the stock to deal, and make every move before you deal again.

## The page: the review

page-replay = Replay
page-reviewing = Reviewing your game…
page-copy-replay = Copy a link to this replay
page-close-review = Close the review
page-graph-key = { $proven ->
    [yes] Best result still open.
   *[no] Best result still open; dotted where unproven.
}
page-graph = The best result still open went from { $first } to { piles }.
page-review-count = { $best ->
    [yes] Best line { $step }/{ $steps }
   *[no] { $step }/{ $steps }
}
page-step-of = { $step } of { $steps }
page-step-back = Previous step
page-step-on = Next step
page-retry = Try again from here
page-play-from = Play from here
page-reveal = Show answer
page-best-line = Best line
page-mistakes = Mistakes
page-mistake = Mistake { $number }

## The page: New game

page-rules = Rules
page-more-games = More games
page-relatives = Accordion’s relatives
page-house-rules = House rules
page-shuffle = Shuffle
page-shuffle-kind = Kind of shuffle
page-daily-short = Daily
page-daily-streak = Streak: { page-days }. Longest: { $longest }.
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

## The page: settings

page-quick-play = Quick play
page-table = Table
page-theme = Theme
page-theme-auto = Automatic
page-theme-light = Light
page-theme-dark = Dark
page-four-colours = Four-colour suits
page-four-colours-about = Green clubs and blue diamonds.
page-plain-faces = Plain faces
page-plain-faces-about = A large rank and suit, on large cards too.
page-show-moves = Show moves
page-show-moves-about = Arrows under each pile that can move.
page-sound = Sound

## The page: statistics

page-overview = Overview
page-past-games = Past games
page-no-history = There is no history to show. { $reason }
page-no-results = Finish a game, and your results will gather here.
page-histogram = Games by final piles
page-histogram-bar = { piles }: { games }.
page-recent = Piles in recent games
page-recent-list = Oldest first: { $results }
page-no-games = No games yet.
page-resume = Resume
page-earlier-games = Show earlier games
page-export = Export
page-import = Import
page-importing = Importing
page-nothing-to-export = There are no games to export yet.
page-not-exported = Nothing was exported. { $reason }
page-not-imported = Nothing was imported. { $reason }

## The page: help

page-tips = Tips
page-keys = Keys
page-about = About
page-play-example = Play the example
page-arrows = Arrows
page-arrows-about = Under a pile, they point the way that it can move, and count the places.
page-folds = Folds
page-folds-about = Beside a line, they repeat the piles of other lines that are within reach.
page-privacy = No account, no advertising, no tracking. Your games stay in this browser, and after the first visit everything works offline. To install the game, add it to your home screen.
page-credits = The court cards and suits are by Adrian Kennard (CC0). The type is Fraunces and Figtree. The page is built with Svelte, idb, Workbox and Lucide’s icons.
page-font-licences = Licences of the type
page-notices = Other notices
page-review-keys = In the review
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
