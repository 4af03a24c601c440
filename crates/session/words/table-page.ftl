## The page: faults

page-not-saving = Not saving. { $reason }
page-last-game-lost = Your last game could not be opened. { $reason }
page-no-answer = The coach could not answer. { $reason }
page-not-downloaded = Part of the game has not downloaded; check your connection.
page-reload = Part of the game has not downloaded. Check your connection, and reload.
page-reminder = This browser may clear your games. Export a copy, or add Accordion to your home screen.

## The page: the table

page-title = Accordion solitaire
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
page-mark-how = On the table, hold a card or right-click it.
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
page-quick-offer = Fewer taps? Quick play deals and makes the forced moves, and stops when there is a choice.
page-quick-accept = Try quick play
page-next-game = Next game
page-review = Review
page-share = Share
page-picture = Save as a picture
page-no-picture = The picture could not be made. { $reason }
page-again = Play this deal again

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

