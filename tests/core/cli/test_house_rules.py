"""The terminal game under the later rules, and in other languages."""

import re
from pathlib import Path

import pytest

import ninetynine as nn
from tests.core.cli.terminal import launch, read_until, run
from tests.games import ROOT

NAMES = ("Ava", "Bot 1", "Bot 2")
SPANISH = ROOT / "examples/languages/es.toml"


@pytest.mark.parametrize(
    ("lang", "prompt", "choice", "ending"),
    [
        ("fa", "حرکت شما: ", "بنویسید (.+?)  ", "برنده شد!"),
        (SPANISH, "tu jugada: ", "Escribe (.+?)  ", "gana la partida!"),
    ],
    ids=["fa", "es"],
)
def test_a_person_finishes_ono_99(lang, prompt, choice, ending):
    with launch("play", "--seed=1", "--rules=ono_99", f"--lang={lang}") as game:
        while (screen := read_until(game.stdout, prompt.encode())).endswith(prompt):
            game.stdin.write(re.findall(choice, screen)[-1].encode() + b"\n")
    assert screen.strip().endswith(ending)


@pytest.mark.parametrize(("effect", "answer"), [("=0..99", "۵۷"), ("-20..+20", "17")])
def test_a_range_is_one_line_and_one_question(puzzle, saved, effect, answer):
    rules = nn.Rules(effects={"A": effect})
    output = run(*puzzle(*NAMES, rules=rules), typed=f"a\n{answer}\n").stdout
    first_turn = output.partition("Ava plays")[0]
    assert (first_turn.count("  Type "), first_turn.count("Which number")) == (3, 1)
    assert "Ava plays the ace of spades. The total is 57." in output


@pytest.mark.parametrize(("typed", "held"), [("draw", 3), ("", 2)])
def test_a_person_draws_by_typing_or_forgets_to(puzzle, saved, typed, held):
    run(*puzzle(*NAMES, rules=nn.Rules(drawing="manual")), typed=f"7\n{typed}\n")
    assert [*map(len, [*nn.replay(saved())][-1].hands)] == [held, 3, 3]


@pytest.mark.parametrize("option", [{"bust": True}, {"wrong_call_cost": 1}])
def test_where_mistakes_cost_the_screen_is_the_same_on_any_total(puzzle, option):
    def menu(limit):
        rules = nn.Rules(limit=limit, **option)
        return run(*puzzle(*NAMES, rules=rules)).stdout.partition("Your hand")[2]

    assert menu(45) == menu(99)
    assert not re.search("to make|41|51", menu(45))


def test_a_person_can_go_bust(puzzle):
    output = run(
        *puzzle(*NAMES, rules=nn.Rules(limit=45, bust=True)), typed="7\n"
    ).stdout
    assert "Ava goes bust: the seven of hearts would make 47." in output


def test_a_translator_edits_the_printed_file_and_plays_in_it(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    text = run("language", "en").stdout
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    assert text.startswith("# ")
    Path("xx.toml").write_text(text.replace("your move", "arr"), encoding="utf-8")
    output = run("play", "--lang=xx.toml", "--save=g.json").stdout
    assert "Player, arr: " in output
    assert "--resume g.json --lang xx.toml" in output


def test_a_warning_is_one_line():
    Path("r.toml").write_text('[effects]\nJ = "1/2"')
    done = run("rules", "r.toml")
    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "not a half" in done.stderr


def test_bots_stay_bots_when_their_language_file_is_left_out(saved):
    run("play", "--players=3", "--seed=1", f"--lang={SPANISH}", "--save=g.json")
    move = nn.legal_moves(saved().start)[0]
    output = run("play", "--resume=g.json", typed=f"{move}\n").stdout
    assert "Pass the keyboard" not in output
    assert (len(saved().moves) > 1, output.count("your move")) == (True, 2)
    assert dict(saved().tags) == {"ninetynine.bots": "1 2"}


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_a_save_whose_names_tell_the_bots_is_still_format_1(saved, lang):
    run("play", f"--lang={lang}", "--save=g.json")
    assert nn.to_dict(saved())["version"] == 1


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_explained_file_is_a_start_for_ones_own(lang):
    text = run("rules", "taiwan", "--toml", f"--lang={lang}").stdout
    Path("r.toml").write_text(
        text.replace("# tokens = 1", "tokens = 2"), encoding="utf-8"
    )
    assert nn.load_rules("r.toml") == nn.presets.TAIWAN.evolve(tokens=2)


@pytest.mark.parametrize("command", ["rules", "play --rules"])
@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("tokens = 5,", "ویرگول را بردارید"),
        ("limit = 50", "هشدار"),
        (None, "فایلی نیست"),
    ],
    ids=["error", "caution", "missing"],
)
def test_what_is_wrong_with_a_rule_file_follows_the_language(command, text, told):
    if text:
        Path("r.toml").write_text(text)
    errors = run(*command.split(), "r.toml", "--lang=fa").stderr
    assert (told in errors, "\\u" in errors) == (True, False)
