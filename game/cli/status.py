"""The exit statuses of every command."""

SUCCESS = 0
CHECK_FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
