"""Has mutmut plant a seeded sample of faults in each group of files, and lists the uncaught ones.

Run it as `make mutants`. Each group's files and tests are named in pyproject.toml.
"""

import argparse
import io
import os
import re
import shutil
import sys
import tomllib
from collections import Counter
from contextlib import redirect_stdout
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from random import Random

from mutmut.__main__ import collect_source_file_mutation_data, create_mutants, run
from mutmut.configuration import config
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.stats import status_by_exit_code
from mutmut.utils.file_utils import copy_src_dir

LEAST_CAUGHT = 0.9
GROUPS = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["mutants"]
HARMLESS = tomllib.loads(Path(__file__).with_name("harmless_mutants.toml").read_text("utf-8"))
_REWORDED = re.compile(r'"XX[^"]* [^"]*XX"')
"""A message with other words. The test of the translations reads the source, and catches those."""


def all_mutants():
    """Each one's file and status, by its name."""
    mutants, _ = collect_source_file_mutation_data(mutant_names=())
    return {name: (file.path, status_by_exit_code[code]) for file, name, code in mutants}


def change_of(name, path):
    """The lines that it takes out and puts in, as one line."""
    lines = get_diff_for_mutant(name, path=path).splitlines()[2:]
    return " ".join(f"{line[0]} {line[1:].strip()}" for line in lines if line[:1] in ("+", "-"))


def planted(count, seed, children):
    shutil.rmtree(config().mutants_dir, ignore_errors=True)
    config().mutants_dir.mkdir(parents=True)
    copy_src_dir()
    with redirect_stdout(io.StringIO()):  # It names every file.
        create_mutants(children)
    mutants = sorted(all_mutants().items())
    Random(seed).shuffle(mutants)
    changes = ((name, change_of(name, path)) for name, (path, _) in mutants)
    print(f"trying {count} of {len(mutants)} mutants, by seed {seed}.", flush=True)
    return dict(islice((each for each in changes if not _REWORDED.search(each[1])), count))


def report(sample):
    """Prints those that were missed, and returns the share that was caught."""
    harmless = {change for each in HARMLESS["harmless"] for change in each["changes"]}
    statuses, counts = all_mutants(), Counter()
    for name, change in sorted(sample.items()):
        is_caught = statuses[name][1] in ("killed", "timeout")
        kind = "caught" if is_caught else "harmless" if change in harmless else "missed"
        counts[kind] += 1
        counts["slow"] += statuses[name][1] == "timeout"
        if kind == "missed":
            print(f"{name} ({statuses[name][1]})\n    {change}")
    share = counts["caught"] / (counts["caught"] + counts["missed"])
    words = "{caught} caught ({slow} by running out of time), {missed} missed, {harmless} harmless:"
    print(words.format_map(counts), f"{share:.1%}", flush=True)
    return share


def run_into(log, sample, children):
    """For a process of its own, as mutmut imports the mutated copy and runs the tests in it."""
    for stream in sys.stdout, sys.stderr:
        os.dup2(log.fileno(), stream.fileno())
    run.callback(tuple(sample), max_children=children)


def share_caught(group, count, seed, children):
    print(f"{group}: ", end="", flush=True)
    config().only_mutate = GROUPS[group]["files"]
    config().pytest_add_cli_args_test_selection = GROUPS[group]["tests"]
    sample = planted(count, seed, children)
    with (config().mutants_dir / "run.log").open("w") as log:
        mutmut = get_context("fork").Process(target=run_into, args=(log, sample, children))
        mutmut.start()
        mutmut.join()
    if mutmut.exitcode:
        sys.exit(f"mutmut has failed. See {log.name}")
    return report(sample)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--group", action="append", choices=GROUPS, help="all, unless any is named")
    parser.add_argument("--count", type=int, default=150, help="for each group")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--children", type=int, default=os.cpu_count(), help="how many at once")
    asked = parser.parse_args()
    groups = asked.group or GROUPS
    shares = [share_caught(each, asked.count, asked.seed, asked.children) for each in groups]
    sys.exit(min(shares) < LEAST_CAUGHT)


if __name__ == "__main__":
    main()
