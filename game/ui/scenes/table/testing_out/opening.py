"""The card that opens a test-out."""

from game.ui.kit import Host
from game.ui.kit.dialogs import Dialog


def open_test_out(host: Host) -> None:
    host.push(Dialog(host, "Test-out", "A test-out needs a plan. Choose a count in the planner."))
