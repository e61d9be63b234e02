import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

import ninetynine as nn
from ninetynine.simulation import plot, simulate
from tests.opponents import crashes_at_ply_5

BOTS = [nn.bots.HeuristicBot(), nn.bots.RandomBot(1)]


@pytest.mark.filterwarnings("ignore::RuntimeWarning:distributed")
def test_a_dask_cluster_gives_the_same_report():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    loopback = {
        "host": "127.0.0.1",
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    with LocalCluster(**options, **loopback) as cluster, Client(cluster) as client:
        executor = client.get_executor()
        assert simulate(BOTS, games=150, executor=executor) == simulate(BOTS, games=150)
        with pytest.raises(nn.BotError, match="seed '0/0'"):
            simulate([crashes_at_ply_5] * 2, games=4, executor=executor)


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


def test_the_command_line_plots(tmp_path):
    command = [sys.executable, "-m", "ninetynine", "simulate", "--games=4", "--plot"]
    subprocess.run([*command, tmp_path / "plot.png"], check=True)
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
