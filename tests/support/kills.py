"""Starts a player in a process of its own, and kills it."""

import multiprocessing
import os
import signal
import time

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="Fresh processes would take minutes")


def heard_before_a_kill(player, *arguments, after, from_launch=False):
    """What `player(*arguments, pipe)` wrote. The seconds count from its first byte, or `from_launch`."""
    # Each player is forked from a server that has loaded the game but, unlike pytest, has no threads.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.recorded_games", "tests.support.contests"])
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=player, args=(*arguments, theirs))
    child.start()
    theirs.close()
    with ours, open(ours.fileno(), "rb", closefd=False) as pipe:
        heard = b"" if from_launch else pipe.read(1)
        time.sleep(after)
        child.kill()
        child.join()
        assert child.exitcode == -signal.SIGKILL
        return heard + pipe.read()
