
## The coach's reasons. $action is a move, or the word for dealing.

dealing = Dealing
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

## The rules of the method. $ranks are the sweepers.

coach-spares-sweepers = { $action } is the only move that spares your sweepers, the { $ranks }.
coach-clears-behind = { $action } leaves fewer cards behind your sweepers, the { $ranks }.
coach-keeps-ready = { $action } keeps { coach-piles } ready to move without covering your sweepers, the { $ranks }.
coach-looks-ahead = { $action } spares your sweepers, the { $ranks }, and scores best two moves ahead, as { $next } can follow.
coach-works-out = { $action } starts to fold the last { coach-piles } into one, with { $next } next.
coach-leaves-method = { $proven ->
    [yes] { $action } still wins, while the method's move for your { $ranks }, { $rival }, would lose.
   *[no] { $action } still wins, while the method's move for your { $ranks }, { $rival }, leads to no win that the coach can find.
}

## What a move does for the player, as a clause in the sentences above.

merit-chain = starts a chain of { coach-count }
merit-sets-up = sets up { $next }
merit-opens-up = opens up { $later }
merit-sweeps = clears { $covered } with one of the { $ranks } that you are saving for last
merit-sweepers-near-end = keeps your { coach-count } { $ranks } near the end
merit-brings-sweeper = brings { $card } closer to your other { $ranks }
merit-gathers-sweepers = gathers your { coach-count } { $ranks } toward the end
merit-moves-for-cards = { $all ->
    [yes] leaves a move for every card to come
   *[no] leaves a move for { $count } of the { $stock } cards to come
}
merit-moves-against = { $theirs ->
    [0] { $claim }, against none after { $rival }
   *[other] { $claim }, against { $theirs } after { $rival }
}
merit-move-for-final-card = leaves a move for the last card
merit-rank-near-end = keeps { coach-count } { $ranks } near the end
merit-suit-near-end = keeps { coach-count } { $suit } near the end, with { $more } more to come
merit-near-match = leaves { $mover } one place short of reaching { $target }
merit-livelier-card = keeps { $kept } rather than { $lost }, with more { $more } than { $fewer } to come
merit-spares-last-card = keeps { $card } on top, as a win needs
merit-better-chance = gives a better chance of a win than { $rival }

coach-piles = { $count ->
    [one] one pile
   *[other] { coach-count } piles
}
coach-count = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}
coach-ranks = { $rank ->
    [1] aces
    [11] jacks
    [12] queens
    [13] kings
   *[other] { $rank }s
}
