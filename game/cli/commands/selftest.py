"""Run Test Mode's suites, or the scenarios in some files. The exit status is 1 if any case fails."""

import argparse
from collections import Counter
from pathlib import Path

from game.cli.status import CHECK_FAILED, SUCCESS
from game.engine.money import MINUS
from game.testing import SUITES, Case, Suite, read_scenarios


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help="a scenario file in TOML")
    parser.add_argument("-v", "--verbose", action="store_true", help="show the cases that pass too")


def run(arguments: argparse.Namespace) -> int:
    # Every file is read first, so that bad input is reported before any result.
    suites = [Suite.of(str(path), read_scenarios(path)) for path in arguments.files] or SUITES
    total: Counter[bool] = Counter()
    for suite in suites:
        results: Counter[bool] = Counter()
        for case in suite:
            results[case.passed] += 1
            if arguments.verbose or not case.passed:
                print(_report(case))
        print(f"{suite.name}: {results[True]} of {len(suite)} passed")
        total += results
    print(f"{total[True]} passed, {total[False]} failed")
    return CHECK_FAILED if total[False] else SUCCESS


def _report(case: Case) -> str:
    comparison = f"    expected: {case.expected}\n    actual:   {case.actual}".replace(MINUS, "-")
    return f"{'ok' if case.passed else 'FAILED'}: {case.name}\n{comparison}"
