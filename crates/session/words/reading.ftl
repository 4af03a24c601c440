
## Why some text is not a deck. Text from the input arrives in quotation marks.

read-at = Line { $line }, column { $column }: { $cause }
read-no-cards = There are no cards.
read-only-title = There are no cards, only { $text }.
read-not-a-card = { $text } is not a card. Write rank then suit, as in AS, 10♦ or three of hearts.
read-remark = { $text } is not a card. If the line is a remark, start it with #.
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
