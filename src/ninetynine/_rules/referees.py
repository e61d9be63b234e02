"""House rules that are code: each one's name, its line, and its functions."""

import functools
import inspect
import os
import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias, final

import attrs

from ninetynine._base.arguments import (
    inside,
    ordered,
    pairs_of,
    quote,
    require,
    wrong_type,
)
from ninetynine._base.blame import blamed
from ninetynine._base.errors import ErrorCode, IllegalMoveError, RulesError
from ninetynine._base.fields import reduce_to_fields
from ninetynine._base.problems import at, problem
from ninetynine._base.shown_text import CONTROL, check_shown_text
from ninetynine._base.spelling import fold_name, unknown
from ninetynine._rules.card_grammar import read_card_name
from ninetynine._rules.entries import read_any_key

Once: TypeAlias = Literal["round", "game"] | None

OWN = "own:"
STUCK = "stuck"  # The choice of a player who has no legal play.
PART = "_ninetynine_part"  # Where a decorator leaves what it was told.
MAX_REFEREES = 100
MAX_TEXT_LENGTH = 64  # Of a name, a label or an option.
MAX_LINE_LENGTH = 1_000
MAX_OMITTED = 32
# The code of these is in _house. A game's referee comes with the preset of its name.
HOUSE_RULES = (
    *("jump_in", "knock", "name_a_suit", "pass_a_card", "last_chance", "new_hand"),
    *("pair_skips", "bullseye", "on_the_bus", "partners"),
)
GAMES = (
    *("ono_99_mattel", "five_alive", "boom_o", "zeus", "obstacle_race", "jubilee"),
    "swap_steal_teams",
)
_MINDING_SUITS = ("name_a_suit",)
BUILT_IN_RULES = (*HOUSE_RULES, *GAMES)


class Part(NamedTuple):
    """One function of a rule. The fields after ``label`` are an action's."""

    function: Callable[..., object]
    rule: str = ""
    kind: Literal["referee", "action", "card_rule", "sign"] = "referee"
    line: str = ""
    label: str = ""
    name: str = ""
    says: str | None = None
    must: bool = False
    public: bool = False
    once: Once = None


@final
@attrs.frozen(repr=False)
class Rule:
    """One house rule in ``rules.referee``. Rules of one name are equal.

    ``str()`` gives its name as a rule file has it, such as ``"own:bullseye"``.

    Attributes:
        name (str): Its name.
        is_own (bool): Whether it is a user's own, and not built in.
        line (str): An own rule's line on the rules sheet.
    """

    name: str
    is_own: bool = True
    line: str = attrs.field(default="", eq=False)
    _parts: tuple[Part, ...] = attrs.field(default=(), eq=False)
    _check: Callable[..., str | None] | None = attrs.field(default=None, eq=False)
    _omit: tuple[str, ...] = attrs.field(default=(), eq=False)
    _cards: tuple[tuple[str, str], ...] = attrs.field(default=(), eq=False)

    __reduce__ = reduce_to_fields

    def __str__(self) -> str:
        return OWN + self.name if self.is_own else self.name

    def __repr__(self) -> str:
        return repr(str(self))


# Any iterable, as mypy sees a list of functions and names as a list of objects.
Referees: TypeAlias = Callable[..., object] | Rule | Iterable[object] | None


class Panel(NamedTuple):
    """The functions of all a table's rules, in the order in which they are asked."""

    absent: str | None  # The first rule that has no code.
    referees: tuple[Part, ...]
    card_rules: tuple[Part, ...]
    actions: tuple[Part, ...]
    signs: tuple[Part, ...]
    omitted: tuple[str, ...]
    cards: dict[str, str]  # What a rule says that each does, by a key of ``effects``.


def rule(
    name: str,
    *functions: Callable[..., object],
    check: Callable[[Any, int], str | None] | None = None,
    omit: Iterable[str] = (),
    cards: Mapping[str, str] = {},
) -> Rule:
    """Make one rule of several functions. Its line is the first docstring among them.

    >>> def for_four(rules, players):
    ...     return None if players == 4 else "It needs four players."
    >>> teams = nn.referee.rule("teams", lambda now: None, check=for_four)
    >>> nn.new_game(3, referee=teams)
    Traceback (most recent call last):
    ninetynine.RulesError: referee.teams: It needs four players.

    Args:
        name: The name by which it is stored.
        functions: Its functions, in the order in which they are asked.
        check: Given the rules and the number of players, it returns a reason to refuse
            the table, or ``None``.
        omit: What means nothing to players, and is left out of words and pictures:
            ``"tokens"``, ``"limit"``, ``"hand_size"``, ``"leader"`` or a counter.
        cards: A sentence for what a card does, in place of the words for its effects.
            A key is a rank, a card or ``"[name]"``. To add to those words, begin the
            sentence with ``{effect}`` and a space.
    """
    name = checked_text("a rule's name", name)
    if not functions:
        raise RulesError(f"the rule {quote(name)} needs at least one function")
    if check is not None:
        require_function("check", check)
    parts = tuple(_as_part(require_function("a referee", each)) for each in functions)
    with inside(name):
        shown = _as_omitted(omit), _as_card_lines(cards)
    line = next((part.line for part in parts if part.line), "")
    return Rule(name, True, line, parts, check, *shown)


def _as_omitted(omit: Iterable[str]) -> tuple[str, ...]:
    given = [omit] if isinstance(omit, str) else omit
    given = [*given] if isinstance(given, set | frozenset) else given
    names = [require("omit", n, str) for n in ordered("omit", given, MAX_OMITTED)]
    with inside("omit"):
        return tuple(sorted({*map(read_card_name, names)}))


def _as_card_lines(cards: object) -> tuple[tuple[str, str], ...]:
    pairs = pairs_of("cards", cards, "a dict of sentences")
    with inside("cards"):
        lines = {
            read_any_key(key): checked_text("a card's line", line, MAX_LINE_LENGTH)
            for key, line in pairs
        }
    return tuple(sorted(lines.items()))


def as_referee(given: Referees) -> tuple[Rule, ...]:
    if given is None:
        return ()
    is_one = callable(given) or isinstance(given, str | Rule)
    items = ordered("referee", [given] if is_one else given, MAX_REFEREES)  # type: ignore[arg-type]
    made: list[Rule] = []
    for each in map(_as_rule, items):
        if each.is_own or each not in made:
            made.append(each)
    return tuple(sorted(made, key=lambda each: not belongs_to_a_preset(each)))


def belongs_to_a_preset(rule: Rule) -> bool:
    return not rule.is_own and rule.name in GAMES


def may_mind_suits(rule: Rule) -> bool:
    return rule.is_own or rule.name in _MINDING_SUITS


def _as_line(line: object) -> str:
    return "" if line == "" else checked_text("referee_lines", line, MAX_LINE_LENGTH)


# What JSON keeps of each own rule, in a list for each key: its field, and its reader.
KEPT_WITHOUT_CODE: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "referee_lines": ("line", _as_line),
    "referee_omits": ("omit", _as_omitted),
    "referee_cards": ("cards", _as_card_lines),
}


def with_kept(named: tuple[Rule, ...], key: str, values: object) -> tuple[Rule, ...]:
    """Give the own rules what JSON holds for them under one key."""
    if not isinstance(values, list) or len(values) != sum(r.is_own for r in named):
        raise RulesError(at(key, "give a list with one for each own rule"))
    field, read = KEPT_WITHOUT_CODE[key]
    each = map(read, values)
    return tuple(
        attrs.evolve(r, **{field: next(each)}) if r.is_own else r for r in named
    )


def panel_for(referee: tuple[Rule, ...]) -> Panel:
    listed, asked = [*map(_coded, referee)], [*map(_coded, _in_asking_order(referee))]

    def parts(rules: list[Rule], kind: str) -> tuple[Part, ...]:
        return tuple(
            part._replace(rule=each.name, line=part.line or each.line)
            for each in rules
            for part in each._parts
            if part.kind == kind
        )

    panel = Panel(
        absent=next((each.name for each in listed if not each._parts), None),
        referees=parts(asked, "referee"),
        card_rules=parts(asked, "card_rule"),
        actions=parts(asked, "action"),
        signs=parts(listed, "sign"),
        omitted=tuple(sorted({name for each in listed for name in each._omit})),
        cards={key: line for each in listed for key, line in each._cards},
    )
    taken = {STUCK}
    for action in panel.actions:
        if action.name in taken:
            raise RulesError(
                at("referee", problem("action_twice", word=quote(action.name)))
            )
        taken.add(action.name)
    return panel


def _in_asking_order(referee: tuple[Rule, ...]) -> Iterator[Rule]:
    """Give built-in rules that stand together in one order, however they are listed."""
    for is_listed, run in groupby(referee, lambda each: str(each) in HOUSE_RULES):
        yield from sorted(run, key=lambda r: is_listed and HOUSE_RULES.index(r.name))


def refuse_unsuitable(referee: tuple[Rule, ...], rules: object, players: int) -> None:
    for each in map(_coded, referee):
        try:
            if reason := each._check and each._check(rules, players):
                require(f"what the check of {each.name} returns", reason, str)
        except Exception as error:
            blamed(error, each.name)
            raise
        if reason:
            raise RulesError(at(f"referee.{each.name}", reason))


def referee_missing(name: str | None, *others: str) -> IllegalMoveError:
    what = "this game's referee" if name is None else f"the rule {quote(name)}"
    what += "".join(f" and of {quote(other)}" for other in others)
    message = f"The code of {what} is missing: give it as referee=."
    error = IllegalMoveError(ErrorCode.REFEREE_MISSING, message, rule=name)
    error._other_rules = others
    return error


def require_function(name: str, function: object) -> Callable[..., object]:
    if isinstance(function, type) or not callable(function):
        raise wrong_type(name, "a function", function)
    return function


def checked_text(place: str, text: object, longest: int = MAX_TEXT_LENGTH) -> str:
    plain = str.__str__(require(place, text, str))
    check_shown_text(place, plain, longest)
    return plain


def name_of(function: object) -> str:
    """Give the best name that a function, a partial or a callable object has."""
    source = _source_of(function, "__name__")
    name = str(getattr(source, "__name__", type(source).__name__)).strip("<>")
    if name == "referee" and inspect.isfunction(source):
        stem, suffix = os.path.splitext(os.path.basename(source.__code__.co_filename))  # noqa: PTH119, PTH122 (slow to import)
        # A notebook's cell is a file too, with a number that is new in each run.
        name = stem if suffix == ".py" and not stem.isdigit() else name
    return _tidied(name, MAX_TEXT_LENGTH) or "referee"


def place_of(
    function: object, error: BaseException | None = None
) -> tuple[str, int] | None:
    """Give a function's file, and the line in it that raised or else its first."""
    source = _source_of(function, "__code__")
    code = getattr(source, "__code__", None) or getattr(
        type(source).__call__, "__code__", None
    )
    if code is None:
        return None
    frames = traceback.walk_tb(error.__traceback__ if error else None)
    lines = [n for frame, n in frames if frame.f_code.co_filename == code.co_filename]
    return code.co_filename, lines[-1] if lines else code.co_firstlineno


def _coded(rule: Rule) -> Rule:
    if rule.is_own:
        return rule
    from ninetynine._house import RULES

    return RULES[rule.name]


def _as_rule(given: object) -> Rule:
    if isinstance(given, Rule):
        return given
    if not isinstance(given, str):
        if isinstance(given, type) or not callable(given):
            raise wrong_type("referee", "a function or a rule's name", given)
        return rule(_as_part(given).name or name_of(given), given)
    with inside("referee"):
        if given.startswith(OWN):
            return Rule(checked_text("a rule's name", given.removeprefix(OWN)))
        if fold_name(given) not in BUILT_IN_RULES:
            raise RulesError(unknown("rule", given, BUILT_IN_RULES))
    return Rule(fold_name(given), is_own=False)


def _as_part(function: Callable[..., object]) -> Part:
    marked = getattr(function, PART, None) or getattr(
        _source_of(function, PART), PART, {}
    )
    return Part(function, line=_line_of(function), **marked)


def _line_of(function: object) -> str:
    text = _source_of(function, "__doc__").__doc__
    paragraphs = re.split(r"\n\s*\n", text.strip()) if isinstance(text, str) else [""]
    return _tidied(paragraphs[0], MAX_LINE_LENGTH)


def _source_of(function: object, attribute: str) -> object:
    while isinstance(function, functools.partial) and attribute not in vars(function):
        function = function.func
    return function


def _tidied(text: str, longest: int) -> str:
    return " ".join(re.sub(CONTROL, " ", text).split())[:longest]
