### Everything that a player reads or hears, in Fluent's syntax (https://projectfluent.org/).
### Messages may use variables, selectors, string literals and other messages. A count chooses
### the first form that fits: its own number, or [one] for 1. A flag chooses [yes] or [no].

## Pieces

list-comma = { $head }, { $tail }
list-or = { $head } or { $tail }
list-and = { $head } and { $tail }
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
move = { $mover } onto { $covered }
deal = deal
dealt = Dealt { $card }.

