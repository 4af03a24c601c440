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

