"""English."""

from ninetynine._base.errors import SENTENCES
from ninetynine._rules.cards import Rank, Suit
from ninetynine._words.catalogue import Catalogue

_PHRASES: dict[str, str | tuple[str, ...]] = {
    **{f"rank.{rank.name.lower()}": rank.name.lower() for rank in Rank},
    **{f"suit.{suit.name.lower()}": suit.name.lower() for suit in Suit},
    **{f"error.{code}": sentence for code, sentence in SENTENCES.items()},
    "title": "Ninety-Nine",
    "player": "Player {number}",
    "card": "{rank} of {suit}",
    "the_card": "the {card}",
    "a_card": "a {card}",
    "comma": ", ",
    "either": ", or ",
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "tokens": ("{count} token", "{count} tokens"),
    "cards": ("{count} card", "{count} cards"),
    "decks": ("{count} deck of 52 cards", "{count} decks of 52 cards"),
    "jokers": ("{count} joker", "{count} jokers"),
    # Effects
    "effect.add": "adds {amount}",
    "effect.subtract": "subtracts {amount}",
    "effect.keep": "leaves the total as it is",
    "effect.set": "makes the total {amount}",
    "effect.double": "doubles the total",
    "effect.double_or_halve": (
        "doubles the total (but halves an even total above half the limit)"
    ),
    "effect.reverse": "reverses the direction",
    "effect.skip": "skips the next player",
    "effect.target": "lets you name who plays next",
    # Moves
    "move.play": "Play {card}.",
    "move.play_as": "Play {card}, which {effect}.",
    "move.target": "Name {name}.",
    "move.call": "Call {total}.",
    "move.forfeit": "{name} forfeits the game.",
    # Events
    "round_started": "Round {round} begins, and {name} leads.",
    "hand_dealt": "{name} is dealt {cards}.",
    "turn_started": "It is {name}'s turn.",
    "turn_skipped": "{name} misses a turn.",
    "card_played": "{name} plays {card}. The total is {total}.",
    "card_played.target": (
        "{name} plays {card} and names {target}. The total is {total}."
    ),
    "card_drawn": "{name} draws a card.",
    "reversed.clockwise": "Play reverses and now runs clockwise.",
    "reversed.counter": "Play reverses and now runs counterclockwise.",
    "stock_reshuffled": "The discards are shuffled into a new stock of {cards}.",
    "milestone.landed": "{name} lands on {total}.",
    "milestone.crossed": "{name} jumps over {total}.",
    "player_stuck": "{name} is stuck with {cards}.",
    "tokens_lost": "{name} pays {tokens} {reason} and has {left} left.",
    "tokens_lost.all": "{name} pays {tokens} {reason} and has none left.",
    "reason.stuck": "for being stuck",
    "reason.milestone": "for the milestone",
    "reason.crossing": "for the jump",
    "reason.forfeit": "for giving up",
    "player_forfeited": "{name} gives up.",
    "player_eliminated": "{name} is out of the game.",
    "round_ended": "Round {round} is over.",
    "game_ended": "{names} wins the game!",
    "game_ended.shared": "{names} share the win!",
    # The rules sheet
    "sheet.deck": "Play with {deck}.",
    "sheet.start": "Everyone starts with {tokens} and is dealt {cards}.",
    "sheet.turn": "On your turn, play a card, say the new total and draw a card.",
    "sheet.limit": "The total starts at 0 and may never pass {limit}.",
    "sheet.below_zero.allow": "The total may go below zero.",
    "sheet.below_zero.clamp": "A total that would go below zero stops at zero.",
    "sheet.below_zero.forbid": "You may not take the total below zero.",
    "sheet.card": "{card}: {effects}.",
    "sheet.milestones": "These count only when your card raises the total:",
    "sheet.landing": "Land on {total}, and every other player pays {tokens}.",
    "sheet.ends_round": "Land on {total}, and the round ends.",
    "sheet.crossing": "Jump over {total}, and you pay {tokens}.",
    "sheet.stuck": "If you cannot play, you are stuck and pay {tokens}.",
    "sheet.on_stuck.redeal": "Then the round ends and all cards are dealt again.",
    "sheet.on_stuck.play_on": (
        "You leave the round, and the others play on until one is left."
    ),
    "sheet.leader.rotate": "The lead moves one seat clockwise each round.",
    "sheet.leader.loser": "The player who was last stuck leads the next round.",
    "sheet.leader.after_loser": (
        "The player after the one who was last stuck leads the next round."
    ),
    "sheet.out": "When you lose your last token, you are out.",
    "sheet.game_end.last_standing": "The last player with a token wins.",
    "sheet.game_end.first_out": (
        "The game ends when the first player is out, and the most tokens win."
    ),
    "sheet.idle": "If {deals} deals in a row end with no move, the most tokens win.",
    # Typed moves
    "word.reverse": "reverse",
    "word.skip": "skip",
    "word.target": "target",
    "word.forfeit": "forfeit",
    "word.to": "to",
    "typed.unreadable": "{text} is not a move. Type a card, such as 7, K or A 11.",
    "typed.ambiguous": "{text} could mean {moves}. Type one of these.",
}

CATALOGUE = Catalogue(
    phrases=_PHRASES,
    plural=lambda count: 0 if count == 1 else 1,
    synonyms={"word.forfeit": ("resign", "give up")},
)
