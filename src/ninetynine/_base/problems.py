"""What can be wrong with rules, in English. Every language has these same phrases."""

import re
from typing import Any


class Problem(str):
    """An English message that remembers its phrase, so that it can be translated."""

    __slots__ = ("phrase", "values")
    phrase: str
    values: dict[str, Any]


def problem(phrase: str, /, **values: str | int) -> Problem:
    """Fill in a phrase. A value may be a problem too, and ``key`` names the place."""
    texts = {k: f"{v:,}" if isinstance(v, int) else v for k, v in values.items()}
    made = Problem(PROBLEMS[phrase].format(**texts))
    made.phrase, made.values = phrase, values
    return made


def at(place: str, message: str) -> str:
    return problem("at", place=place, problem=message) if place else message


def hinted(message: str, hint: str) -> Problem:
    return problem("hinted", problem=message, hint=hint)


def message_of(error: Exception) -> str:
    """Give ``str(error)``, but as the problem that it was made from, if it was."""
    is_problem = len(error.args) == 1 and isinstance(error.args[0], Problem)
    return error.args[0] if is_problem else str(error)


def key_of(message: object) -> str | None:
    if not isinstance(message, Problem):
        return None
    values = message.values
    if message.phrase in ("at", "in_file", "hinted"):
        parts = values.get("place"), key_of(values["problem"])
        return ".".join(filter(None, parts)) or None
    name = values.get("name")
    is_key = type(name) is str and re.fullmatch(r"[\w.\[\]]+", name)
    return name if is_key else values.get("key")


PROBLEMS = {
    "at": "{place}: {problem}",
    "in_file": "{file}: {problem}",
    "hinted": "{problem}; {hint}",
    "did_you_mean": "did you mean {word}?",
    "choose_from": "choose from {words}",
    "wrong_type": "{name} must be {expected}, not {value}",
    "expected": "expected {expected}, not {value}",
    "range": "{name} must be from {low} to {high}, not {value}",
    "too_many": "too many {name}: the most allowed is {most}",
    "unknown_key": "unknown key {word}",
    "unknown_value": "unknown value {word}",
    "unknown_preset": "unknown preset {word}",
    "unknown_card": "unknown card {word}",
    "unknown_action": "unknown action {word}",
    "missing_key": "the key {word} is missing",
    "repeated_key": "the key {word} is repeated",
    "twice": "{word} is given twice",
    "twice_as": "{word} is given twice, as {first} and as {second}",
    "whole_number": "a whole number",
    "huge_number": "a number of over 20 digits",
    "safe_number": "a number below 2^53",
    "version_number": "a number from 1 up",
    "text": "text",
    "switch": "true or false",
    "list": "a list",
    "list_like": "a list, as in {example}",
    "table": "a table of keys and values",
    "table_like": "a table, as in {example}",
    "object": "an object",
    "one_of": "one of {words}",
    "of_kind": "{article} {kind}",
    "effect_like": "an effect such as '+10'",
    "effect_or_number": "text such as '+10', or a whole number",
    "exact_notation": "the exact notation {effect}",
    "rank_or_card": "a rank or a card",
    "the_amount": "the amount",
    "the_entry": "an entry",
    "the_effect": "an effect",
    "the_key": "a key",
    "the_players": "the number of players",
    "no_file": "there is no such file",
    "file_name": "a rule file's name must end in .toml or .json",
    "too_large": "too large: the limit is {most} MB",
    "too_deep": "nested too deeply: the limit is {most} levels",
    "too_many_dots": "nested too deeply: the limit is {most} dots in all keys",
    "too_many_digits": "a number has too many digits",
    "bad_encoding": "line {line} is not {encoding} text; save it as UTF-8",
    "not_utf_8": "this is not UTF-8 text; save it as UTF-8",
    "newer": ("{value} is newer than this release reads ({most}); upgrade ninetynine"),
    "broken_json": "broken JSON at line {line}, column {column}: {cause}",
    "broken_toml": ("broken TOML: {cause} (at line {line}, column {column}): {text}"),
    "on_line": "line {line}: {problem}",
    "write": "write {example}",
    "needs_quotes": "put text in straight quotes: {example}",
    "needs_closing": "the closing {sign} is missing",
    "needs_closing_quote": "the closing quote is missing",
    "needs_comma": "put a comma before {word}",
    "needs_value": "give {word} a value, or take the line out",
    "needs_own_line": "put {word} on a line of its own",
    "takes": "{word} takes {expected}",
    "stray_line": "take this line out",
    "stray_comma": "take out the comma",
    "stray_sign": "take out the {sign} at the end",
    "comment": "start a comment with #",
    "keep_one": "{word} is given twice; keep one",
    "goes_under": "{word} goes under {header}",
    "card_goes_under": "{word} is a card, and cards go under [effects]",
    "stray_option": (
        "{word} is a table option; move it to the top, above [effects], [cards]"
        " and [[milestones]]"
    ),
    "named_card": "{word} is a named card; set it under [cards]",
    "named_cards_go": "a named card goes under [cards]",
    "no_pack": ("these rules have no standard pack; change a named card under [cards]"),
    "use_without": "to take a standard card out, write {example} at the top",
    "without_jokers": "a pack has no jokers to take out; set jokers = 0",
    "card_forms": (
        "a rank is A, 2 to 10, J, Q, K or JOKER, and a suit is S, H, D or C"
    ),
    "bad_name": "bad name {word}: {problem}",
    "name_length": "a name has at most {most} characters",
    "name_letters": "a name has letters, digits, +, - and _, but not {sign}",
    "name_is_empty": "a name needs a letter or a digit",
    "new_card_needs": "a new card needs the key {word}",
    "bad_effect": "bad effect {text}: {problem}",
    "bad_range": "bad range {text}: {problem}",
    "effect_forms": (
        "write +n, -n, =n, x2 or x2/2, as in {one} or, for a choice, {choice}"
    ),
    "empty_alternative": "an alternative is empty",
    "stands_alone": "{word} stands alone",
    "needs_effect": "a card needs at least one effect, or 'unplayable'",
    "most_alternatives": "a card has at most {most} alternatives",
    "most_naming": "a card that names a player has at most {most} alternatives",
    "most_in_all": (
        "there are {count} alternatives in all; the most allowed is {most}"
    ),
    "backwards": "it runs backwards; put the lower amount first",
    "long_range": "it is too long: a card has at most {most} alternatives",
    "needs_number": "{word} takes a number",
    "needs_no_number": "{word} takes no number",
    "rival_words": "an effect cannot both {first} and {second}",
    "from_above_below": "{effect} can never hold: from must be the lower",
    "from_over_limit": "{effect} can never hold under the limit of {limit}",
    "below_the_floor": "{effect} can never hold, as below_zero is {value}",
    "doubling": (
        "doubling needs below_zero to be 'clamp' or 'forbid', or a negative "
        "total could run away for ever"
    ),
    "big_deck": "the deck has {count} cards; the most allowed is {most}",
    "few_cards": (
        "too few cards: {players} players with a hand_size of {size} need "
        "{needed}, one to draw included, and the deck has {count}"
    ),
    "no_joker_entry": "there are jokers, but effects has no JOKER entry",
    "over_limit": "the total {total} is above the limit of {limit}",
    "total_twice": "the total {total} is given twice",
    "empty_list": "the list is empty",
    "not_a_half": (
        "{text} is not a half: a slash means 'or', so this is read as {effect}."
        " Write 'or' to say so, or x2/2 for a card that halves"
    ),
    "not_a_fraction": (
        "{text} is not a fraction: a slash means 'or', so this is read as "
        "{effect}. Write 'or' to say so"
    ),
    "never_playable": (
        "{effect} can never be played with a limit of {limit}. Change the card,"
        " or write 'unplayable' if that is meant"
    ),
    "only_below_zero": (
        "{effect} can be played only on a total below zero, as the limit is {limit}"
    ),
    "adds_the_limit": (
        "this adds {amount}. To make the total {amount}, write {example}"
    ),
    "exact_card_wins": (
        "this does not change {cards}, which the base names exactly. Give each "
        "a line of its own to change it too"
    ),
    "not_in_deck": "the deck has no such card, so this does nothing",
    "without_no_pack": (
        "these rules have no standard pack, so this takes nothing out. To drop "
        "a named card, give it count = 0 under [cards]"
    ),
    "idle_milestone": (
        "nothing happens at {total}. Give it others_pay, player_pays, "
        "crossing_cost or ends_round"
    ),
}
