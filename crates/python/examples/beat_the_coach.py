"""Pits a strategy of your own against the coach, on the same classic deals."""

from accordion_solitaire import Table, odds


def fewest_piles(table: Table) -> int:
    """The fewest piles that the moves in view can leave."""
    return min((fewest_piles(table.after(move)) for move in table.moves()), default=len(table.row))


def longest_chain(table: Table) -> str:
    return min(table.moves(), key=lambda move: fewest_piles(table.after(move)), default="deal")


print("mine: ", odds(longest_chain, games=300))
print("coach:", odds("coach", games=300))
