"""Waiting for another process, with a limit far above any real delay."""

import time

import pytest


def until(condition):
    for _ in range(2_400):
        if found := condition():
            return found
        time.sleep(0.05)
    pytest.fail("it never happened")
