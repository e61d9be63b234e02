"""English for those who set the rules: forms, changes, and what is wrong."""

from typing import Any

from ninetynine._base.problems import PROBLEMS

TABLES: dict[str, dict[str, Any]] = {
    "setting": {
        "limit": "Limit",
        "hand_size": "Cards in a hand",
        "tokens": "Tokens",
        "decks": "Packs",
        "jokers": "Jokers",
        "below_zero": "Going below zero",
        "on_stuck": "When someone is stuck",
        "stuck_cost": "Cost of being stuck",
        "leader": "Who leads",
        "game_end": "End of the game",
        "start_total": "Starting total",
        "turn_up": "Turn up a card",
        "twice_draw": "Drawing when you play two",
        "drawing": "Drawing",
        "bust": "Going bust",
        "wrong_call_cost": "Cost of a wrong total",
        "penalties": "Penalties",
        "rulings": "Referee",
    },
    "help": {
        "limit": (
            "The highest total allowed. Cards keep their effects, so a king that "
            "makes 99 cannot be played under a lower limit."
        ),
        "hand_size": "How many cards each player is dealt.",
        "tokens": ("How many tokens each player starts with. More make a longer game."),
        "decks": "How many packs of 52 cards are shuffled together.",
        "jokers": ("How many jokers are added in all. Say what a joker does, too."),
        "below_zero": "What happens when a card would take the total below zero.",
        "on_stuck": (
            "A player who cannot play is stuck, and pays. This says how the game "
            "goes on."
        ),
        "stuck_cost": (
            "How many tokens a stuck player pays. Nobody pays more than they have."
        ),
        "leader": (
            "Who plays first in the next round. If nobody was stuck, the lead moves"
            " on one seat."
        ),
        "game_end": "When the game ends. Whoever then has the most tokens wins.",
        "start_total": "The total at the start of each round, from 0 to the limit.",
        "turn_up": (
            "After the deal, a number card is turned up and added to the total."
        ),
        "twice_draw": (
            "When a player who must play two cards draws for the first of them."
        ),
        "drawing": "Whether players draw by themselves, and so can forget to.",
        "bust": (
            "A card that passes the limit is not refused: its player is stuck. "
            "Players do their own sums."
        ),
        "wrong_call_cost": (
            "How many tokens it costs to say the wrong total. At 0, the player just"
            " tries again."
        ),
        "penalties": (
            "The program that hosts the game may fine a player, as for being slow."
        ),
        "rulings": "The program that hosts the game may apply rules of its own.",
    },
    "choice": {
        "below_zero_allow": "The total goes negative",
        "below_zero_clamp": "The total stops at zero",
        "below_zero_forbid": "The card cannot be played",
        "on_stuck_redeal": "All cards are dealt again",
        "on_stuck_play_on": "The others play on",
        "on_stuck_reset": "The total starts again",
        "leader_rotate": "The next player each round",
        "leader_loser": "The player who was stuck",
        "leader_after_loser": "The player after the stuck one",
        "game_end_last_standing": "When one player is left",
        "game_end_first_out": "When the first player is out",
        "twice_draw_between": "Between the two cards",
        "twice_draw_after": "After the second card",
        "drawing_auto": "Cards are drawn for you",
        "drawing_manual": "You must remember to draw",
        "true": "Yes",
        "false": "No",
    },
    "change": {
        "option": "{title}: {value} (usually: {usual}).",
        "card_dropped": "{card}: left out.",
        "whole_pack": "No card is taken out of the pack.",
        "no_milestones": "No total costs tokens.",
        "file": "To use a line that starts with #, take the # away.",
        "effects": "What each card does.",
        "cards": "Cards with names of their own.",
        "milestone": "A total at which something happens.",
    },
    "problem": PROBLEMS,
}
