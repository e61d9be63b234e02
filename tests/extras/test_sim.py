import os
import subprocess
import sys

import pandas
import pytest
from distributed import Client, LocalCluster

import ninetynine as nn
from ninetynine.simulation import plot, simulate
from tests.opponents import crashes_at_ply_5

BOTS = [nn.bots.HeuristicBot(), nn.bots.RandomBot(1)]


@pytest.mark.filterwarnings("ignore::RuntimeWarning:distributed")
@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_report():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    loopback = {
        "host": "127.0.0.1",
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(**options, **loopback) as cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert simulate(BOTS, games=150, executor=executor) == simulate(BOTS, games=150)
        with pytest.raises(nn.BotError, match="game 0 of the simulation") as caught:
            simulate([crashes_at_ply_5] * 2, games=4, executor=executor)
        assert caught.value.seed == "0/0"


OWN_SCRIPT = """
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import ninetynine as nn
from ninetynine.referee import Ruling, action, card_rule


@card_rule
def free_cards(now, card, effects):
    return "+0"


@action(must=True)
def fine_the_others(now, seat):
    if seat == 0 and now.played:
        return Ruling(pay={1: now.tokens[1]})


def play(executor):
    rules = nn.Rules(referee=[free_cards, fine_the_others])
    bots = [nn.bots.RandomBot()] * 2
    report = nn.simulation.simulate(bots, games=8, rules=rules, executor=executor)
    print(report.seat_wins)


if __name__ == "__main__":
    if sys.argv[1] == "dask":
        from distributed import Client, LocalCluster

        options = {"dashboard_address": "127.0.0.1:0"}
        cluster = LocalCluster(n_workers=2, host="127.0.0.1", scheduler_kwargs=options)
        with cluster, Client(cluster) as client:
            play(client.get_executor())
    else:
        kind = ThreadPoolExecutor if sys.argv[1] == "threads" else ProcessPoolExecutor
        with kind(2) as pool:
            play(pool)
"""


@pytest.mark.slow
@pytest.mark.parametrize("pool", ["threads", "processes", "dask"])
def test_workers_play_the_rules_of_the_users_own_script(tmp_path, pool):
    script = tmp_path / "mine.py"
    script.write_text(OWN_SCRIPT, encoding="utf-8")
    command = [sys.executable, script, pool]
    assert subprocess.check_output(command, text=True, timeout=120) == "(8, 0)\n"


def test_the_progress_bar_counts_every_game(capsys):
    simulate(BOTS, games=131, progress=True)
    assert "131/131" in capsys.readouterr().err


def test_a_plot_takes_any_names_and_unfinished_games(tmp_path):
    reports = {
        "$a^^$": simulate(BOTS, games=5),
        "b": simulate(BOTS, games=2, max_moves=1),
    }
    plot(reports, tmp_path / "plot.svg")
    picture = (tmp_path / "plot.svg").read_text(encoding="utf-8")
    assert "$a^^$: Wins by bot" in picture
    assert "2 unfinished" in picture


@pytest.mark.slow
def test_the_command_line_plots(tmp_path):
    command = [sys.executable, "-m", "ninetynine", "simulate", "--games=4", "--plot"]
    subprocess.run([*command, tmp_path / "plot.png"], check=True)
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


DASK_RECIPE = """
import ninetynine as nn
from distributed import Client

def timid(view):
    return min(view.legal_moves, key=view.total_after)

def tax(now):
    return now.played and now.ply % 9 == 0 and nn.referee.Ruling(pay={0: 1})

if __name__ == "__main__":
    options = dict(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    with Client(**options) as client:
        bots, rules = [timid, nn.bots.RandomBot()], nn.presets.ONO_99
        rules = rules.evolve(referee=tax)
        run = lambda **more: nn.simulation.simulate(bots, games=20, rules=rules, **more)
        print(run(executor=client.get_executor()) == run())
"""


@pytest.mark.slow
def test_dask_with_a_bot_from_the_users_own_script(tmp_path):
    (tmp_path / "script.py").write_text(DASK_RECIPE)
    assert (
        subprocess.check_output([sys.executable, tmp_path / "script.py"]).strip()
        == b"True"
    )


def test_rows_go_into_pandas():
    frame = pandas.DataFrame(simulate(BOTS, games=10).rows())
    columns = "kind name wins shared_wins rate low high among_winners"
    assert list(frame) == columns.split()
    assert frame.groupby("kind")["wins"].sum().tolist() == [10, 10]


@pytest.mark.slow
def test_a_plot_gets_the_name_given_or_one_line_of_error(tmp_path):
    command = [sys.executable, "-m", "ninetynine", "simulate", "--games=4", "--plot"]
    subprocess.run([*command, tmp_path / "bare"], check=True)
    assert [path.read_bytes()[:4] for path in tmp_path.iterdir()] == [b"\x89PNG"]
    for name in "x.pgf", "x.nope":
        # With no path, no LaTeX is found.
        done = subprocess.run(
            [*command, tmp_path / name],
            capture_output=True,
            env=os.environ | {"PATH": ""},
        )
        assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
