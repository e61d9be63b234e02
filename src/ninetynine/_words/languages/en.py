"""English. A key is kept for good, and so are its placeholders."""

from typing import Any

from ninetynine._base.errors import SENTENCES
from ninetynine._rules.effects import WORDS
from ninetynine._rules.ranks import Rank, Suit

TABLES: dict[str, dict[str, Any]] = {
    "language": {
        "code": "en",
        "name": "English",
        "digits": "0123456789",
        "right_to_left": False,
    },
    "plural": {"one": "n = 1"},
    "rank": {rank.name.lower(): rank.name.lower() for rank in Rank},
    "article": {rank.name.lower(): "the {rank}" for rank in Rank}
    | {"joker": "a {rank}", "number": "the {rank}", "named": "the {rank} card"},
    "gender": {},
    "suit": {suit.name.lower(): suit.name.lower() for suit in Suit},
    "named": {},
    "common": {
        "title": "Ninety-Nine",
        "player": "Player {number}",
        "card": "{rank} of {suit}",
        "comma": ", ",
        "either": ", or ",
        "and": "{first} and {last}",
        "or": "{first} or {last}",
        "span": "{low} to {high}",
        "tokens": {"one": "{count} token", "other": "{count} tokens"},
        "cards": {"one": "{count} card", "other": "{count} cards"},
        "decks": {
            "one": "{count} deck of 52 cards",
            "other": "{count} decks of 52 cards",
        },
        "jokers": {"one": "{count} joker", "other": "{count} jokers"},
        "extra_cards": {"one": "{count} extra card", "other": "{count} extra cards"},
    },
    "effect": {
        "add": "adds {amount}",
        "subtract": "subtracts {amount}",
        "keep": "leaves the total as it is",
        "set": "makes the total {amount}",
        "double": "doubles the total",
        "double_or_halve": (
            "doubles the total (but halves an even total above half the limit)"
        ),
        "add_range": "adds any number from {low} to {high}",
        "set_range": "makes the total any number from {low} to {high}",
        "unplayable": "cannot be played",
        "reverse": "reverses the direction",
        "skip": "skips the next player",
        "target": "lets you name who plays next",
        "swap": "swaps your hand with that of a player you name",
        "steal": "steals a card from a player you name",
        "twice": "makes the next player play two cards",
        "deflect": "passes on a duty to play two cards",
        "draw": "lets you draw {cards}",
        "draw_none": "gives you no card to draw",
        "from": "{effect} when the total is {total} or more",
        "below": "{effect} when the total is below {total}",
        "between": "{effect} when the total is from {low} to {high}",
    },
    "move": {
        "play": "Play {card}.",
        "play_as": "Play {card}, which {effect}.",
        "target": "Name {name}.",
        "call": "Call {total}.",
        "forfeit": "{name} forfeits the game.",
        "draw": "{name} draws.",
        "penalty": "{name} is fined {tokens}.",
    },
    "button": {
        "forfeit": "Give up",
        "draw": "Draw",
        "penalty": "Fine {name} {tokens}",
    },
    "event": {
        "round_started": "Round {round} begins, and {name} leads.",
        "round_started_at": "Round {round} begins at {total}, and {name} leads.",
        "hand_dealt": "{name} is dealt {cards}.",
        "card_turned_up": "Turned up: {card}. The total is {total}.",
        "turn_started": "It is {name}'s turn.",
        "turn_skipped": "{name} misses a turn.",
        "must_play_twice": "{name} must play two cards.",
        "card_played": "{name} plays {card}. The total is {total}.",
        "card_played_at": (
            "{name} plays {card} and names {target}. The total is {total}."
        ),
        "card_drawn": "{name} draws a card.",
        "draw_due": "{name} has {cards} to draw.",
        "draw_missed": "{name} misses the draw of {cards}.",
        "hands_swapped": "{name} swaps hands with {target}.",
        "card_stolen": "{name} steals a card from {target}.",
        "reversed_clockwise": "Play reverses and now runs clockwise.",
        "reversed_counterclockwise": "Play reverses and now runs counterclockwise.",
        "stock_reshuffled": "The discards are shuffled into a new stock of {cards}.",
        "milestone_landed": "{name} lands on {total}.",
        "milestone_crossed": "{name} jumps over {total}.",
        "player_busted": "{name} goes bust: {card} would make {total}.",
        "player_stuck": "{name} is stuck.",
        "player_stuck_with": "{name} is stuck with {cards}.",
        "total_reset": "The total goes back to {total}.",
        "tokens_lost": "{name} pays {tokens} {reason} and has {left} left.",
        "last_tokens_lost": "{name} pays {tokens} {reason} and has none left.",
        "player_forfeited": "{name} gives up.",
        "player_eliminated": "{name} is out of the game.",
        "round_ended": "Round {round} is over.",
        "game_ended": "{names} wins the game!",
        "game_shared": "{names} share the win!",
        "ruling_made": "A house rule applies.",
        "limit_changed": "The limit is now {limit}.",
        "effects_changed": "From now on, {card} {effects}.",
        "total_changed": "The total is now {total}.",
        "tokens_gained": "{name} wins {tokens} and now has {left}.",
        "hand_replaced": "{name} has a new hand of {cards}.",
        "player_rejoined": "{name} is back in the round.",
        "cards_discarded": "{name} discards {cards}.",
        "hand_shown": "{name} shows their hand to {names}.",
        "hand_revealed": "{name} shows {cards}.",
        "counter_changed": "{counter}: {name} now has {value}.",
        "turn_moved": "The turn moves to {name}.",
    },
    "reason": {
        "stuck": "for being stuck",
        "milestone": "for the milestone",
        "crossing": "for the jump",
        "forfeit": "for giving up",
        "wrong_call": "for a wrong call",
        "penalty": "as a penalty",
        "ruling": "under a house rule",
    },
    "error": {str(code): sentence for code, sentence in SENTENCES.items()}
    | {
        "unreadable": "{text} is not a move. Type a card, such as 7, K or A 11.",
        "unreadable_here": "{text} is not a move. Type a card, such as {example}.",
        "too_long": "{text} is not a move: a move has at most {limit} characters.",
        "ambiguous": "{text} could mean {moves}. Type one of these.",
    },
    "table": {
        "total": "Total: {total} (limit {limit})",
        "limit": "limit {limit}",
        "direction": "Direction: {direction}, {order}",
        "clockwise": "clockwise",
        "counterclockwise": "counterclockwise",
        "tokens": "Tokens: {tokens}",
        "hand_sizes": "Cards held: {cards}",
        "top_card": "Top card: {card}",
        "hand": "Your hand: {cards}",
        "hand_of": "{name}: {cards}",
        "second_card": "{name} must play a second card.",
        "status": "The total is {total}.",
        "counter": "{counter}: {values}",
    },
    "advice": {
        "move": (
            "{move} The total will be {total}. The risk of paying a token this "
            "round is {risk}."
        ),
        "label": "{move}: {risk}",
        "risk": "{percent}% (±{margin})",
        "mistake": (
            "Move {number}: {played} was played, and its risk of paying a token was "
            "{played_risk}. {better} was better, with a risk of {better_risk}."
        ),
    },
    "sheet": {
        "deck": "Play with {deck}.",
        "without": "From each deck of 52, take out: {cards}.",
        "start": "Everyone starts with {tokens} and is dealt {cards}.",
        "turn": "On your turn, play a card, say the new total and draw a card.",
        "limit": "The total starts at 0 and may never pass {limit}.",
        "limit_from": "The total starts at {total} and may never pass {limit}.",
        "card": "{card}: {effects}.",
        "copies": "{card} ({cards})",
        "two_cards": (
            "When you must play two cards, the first may skip, name the next player "
            "or demand two cards only if it also passes the duty on."
        ),
        "not_first": (
            "When you must play two cards, the first cannot be one that {effects}."
        ),
        "not_first_unless": (
            "When you must play two cards, the first cannot be one that {effects}, "
            "unless it also passes the duty on."
        ),
        "turn_no_draw": "On your turn, play a card and say the new total.",
        "milestones": "These count only when your card raises the total:",
        "milestones_both_ways": "These count whether the total rises or falls:",
        "landing": "Land on {total}, and every other player pays {tokens}.",
        "landing_costs": "Land on {total}, and you pay {tokens}.",
        "ends_round": "Land on {total}, and the round ends.",
        "crossing": "Jump over {total}, and you pay {tokens}.",
        "stuck": "If you cannot play, you are stuck and pay {tokens}.",
        "out": "When you lose your last token, you are out.",
        "idle": "If {deals} deals in a row end with no move, the most tokens win.",
    },
    "option": {
        "below_zero_allow": "The total may go below zero.",
        "below_zero_clamp": "A total that would go below zero stops at zero.",
        "below_zero_forbid": "You may not take the total below zero.",
        "on_stuck_redeal": "Then the round ends and all cards are dealt again.",
        "on_stuck_play_on": (
            "You leave the round, and the others play on until one is left."
        ),
        "on_stuck_reset": (
            "You keep your cards, and play goes on from the starting total. "
            "If it was there already, all cards are dealt again."
        ),
        "leader_rotate": "The lead moves one seat clockwise each round.",
        "leader_loser": "The player who was last stuck leads the next round.",
        "leader_after_loser": (
            "The player after the one who was last stuck leads the next round."
        ),
        "game_end_last_standing": "The last player with a token wins.",
        "game_end_first_out": (
            "The game ends when the first player is out, and the most tokens win."
        ),
        "turn_up": (
            "After the deal, turn cards up until a plain number card adds itself "
            "to the total."
        ),
        "twice_draw_after": "When you play two cards, draw only after the second.",
        "drawing_manual": (
            "Remember to draw: once the next player has played, it is too late."
        ),
        "bust": "Play a card that passes the limit, and you are stuck.",
        "wrong_call_cost": "Say the wrong total, and you pay {tokens}.",
        "penalties": "The host may fine a player tokens.",
        "rulings": "This table has more rules of its own, which a referee applies.",
    },
    "title": {
        "classic": "Classic",
        "exact_99": "Exactly 99",
        "nine_high": "Nine high",
        "chicago": "Chicago",
        "jokers": "Jokers",
        "taiwan": "Taiwan",
        "japan": "Japan",
        "milestones": "Milestones",
        "ninety_eight": "Ninety-Eight",
        "one_hundred": "One Hundred",
        "swap_steal": "Swap and steal",
        "rs_games": "RS Games",
        "ono_99": "O'NO 99",
        "lobo_77": "Lobo 77",
        "neu": "Neu",
    },
    "summary": {
        "classic": "Fours reverse, nines pass, tens subtract and kings make 99.",
        "exact_99": "Reach exactly 99 to end the round and make the others pay.",
        "nine_high": "Nines make 99, kings pass and threes skip.",
        "chicago": "The classic game, but a nine skips the next player.",
        "jokers": "Two jokers make 99, and kings reverse.",
        "taiwan": "Five cards and one token; a five names who plays next.",
        "japan": "One token, cards with choices, and jokers that double.",
        "milestones": "Land on 33, 66 or 99 to make the others pay.",
        "ninety_eight": "The limit is 98, and the first player stuck loses.",
        "one_hundred": "The limit is 100, and a black ace sets any total.",
        "swap_steal": "Sevens swap hands, and jacks steal a card.",
        "rs_games": "Its own deck, and no hints: pass 99 and you go bust.",
        "ono_99": "Stay under 99, with double plays and cards that cannot be played.",
        "lobo_77": "Stay under 77, and off 11, 22, 33, 44, 55 and 66.",
        "neu": "The limit is 101; dodge a double play, or aim it at someone.",
    },
    "word": {word: word for word in WORDS}
    | {word: word for word in ("forfeit", "to", "of", "help", "hint", "rules", "quit")},
    "typed": {
        "forfeit": ["resign", "give up"],
        "help": ["?"],
        "quit": ["exit"],
        "to": ["→"],
    },
    "terminal": {
        "person": "Player",
        "bot": "Bot",
        "welcome": (
            "Take turns to play a card. Do not let the total pass {limit}!\n"
            "Type help at any time."
        ),
        "help": (
            "Type one of the moves shown, then press Enter.\n"
            "To say the total too, add it after an equals sign: 7 = 47\n"
            "rules    shows what each card does\n"
            "forfeit  gives up the game\n"
            "quit     stops playing"
        ),
        "choice": "  Type {typed}  to make {total}  ({card})",
        "unaided_choice": "  Type {typed}  ({card})",
        "range_choice": "  Type {typed}  to choose a number, {numbers}  ({card})",
        "which_number": "Which number ({numbers})? ",
        "call": "Say the new total after an equals sign, as in: 7 = 47",
        "prompt": "{name}, your move: ",
        "draw_prompt": "{name}, type draw to draw, or press Enter to go on: ",
        "hand_over": (
            "Pass the keyboard to {name}. Everyone else, look away! Press Enter. "
        ),
        "saved": "The game is saved. To go on: {command}",
        "not_saved": "Goodbye! To keep a game for later, start it with --save FILE.",
        "endless": "Stopped after {moves} moves by bots: these rules may never end.",
        "warning": "warning: {text}",
        "help_hint": "hint     suggests a move",
        "no_hint": ("There are no hints in this game, because mistakes cost tokens."),
        "reviewing": "Looking through {name}'s plays...",
        "reviewed": {
            "one": "{count} play was clearly worse than another.",
            "other": "{count} plays were clearly worse than another.",
        },
        "faultless": "No play was clearly worse than another.",
        "unrefereed": (
            "This takes no account of the referee's rules, so it may be wrong."
        ),
    },
}
