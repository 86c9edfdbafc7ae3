"""Prints each figure beside what it is compared with, their ratio and its target: `make bench`."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import figures
from tests.bench.stage import Stage

groups = {group.__name__: group for group in figures.ALL}
parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", nargs="+", choices=groups, default=list(groups))
parser.add_argument("--modes", nargs="+", choices=figures.MODES, default=figures.MODES)
options = parser.parse_args()

with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
    stage = Stage(playwright, Path(scratch))
    print(f"{'Figure':62}{'Ours':>10}{'Against':>10}{'':6}{'Ratio':>6}{'Target':>8}")
    for group in options.only:
        for name, ours, against, unit, target in groups[group](stage, options.modes):
            ratio = ours / against
            verdict = "" if target is None else f"{target:8}  {'met' if ratio <= target else 'MISSED'}"
            print(f"{name:62}{ours:10.1f}{against:10.1f} {unit:5}{ratio:6.2f}{verdict}", flush=True)
