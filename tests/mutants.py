"""Has mutmut plant a seeded sample of faults in the rules, and lists those that no test catches.

Run it as `make mutants`. The files and the tests are named in pyproject.toml.
"""

import argparse
import io
import os
import re
import shutil
import subprocess
import sys
import tomllib
from collections import Counter
from contextlib import redirect_stdout
from itertools import islice
from pathlib import Path
from random import Random

from mutmut.__main__ import collect_source_file_mutation_data, create_mutants
from mutmut.configuration import config
from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.stats import status_by_exit_code
from mutmut.utils.file_utils import copy_src_dir

LEAST_CAUGHT = 0.9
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


def planted(count, seed):
    shutil.rmtree(config().mutants_dir, ignore_errors=True)
    config().mutants_dir.mkdir(parents=True)
    copy_src_dir()
    with redirect_stdout(io.StringIO()):  # It names every file.
        create_mutants(os.cpu_count())
    mutants = sorted(all_mutants().items())
    Random(seed).shuffle(mutants)
    changes = ((name, change_of(name, path)) for name, (path, _) in mutants)
    print(f"Trying {count} of {len(mutants)} mutants, by seed {seed}.", flush=True)
    return dict(islice((each for each in changes if not _REWORDED.search(each[1])), count))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    sample = planted(asked.count, asked.seed)
    with (config().mutants_dir / "run.log").open("w") as log:
        command = sys.executable, "-m", "mutmut", "run", *sample
        if subprocess.run(command, stdout=log, stderr=log, check=False).returncode:
            sys.exit(f"mutmut has failed. See {log.name}")
    harmless = {change for each in HARMLESS["harmless"] for change in each["changes"]}
    statuses, counts = all_mutants(), Counter()
    for name, change in sorted(sample.items()):
        is_caught = statuses[name][1] in ("killed", "timeout")
        kind = "caught" if is_caught else "harmless" if change in harmless else "missed"
        counts[kind] += 1
        if kind == "missed":
            print(f"{name} ({statuses[name][1]})\n    {change}")
    share = counts["caught"] / (counts["caught"] + counts["missed"])
    print("{caught} caught, {missed} missed, {harmless} change nothing:".format_map(counts), end="")
    print(f" {share:.1%}")
    sys.exit(share < LEAST_CAUGHT)


if __name__ == "__main__":
    main()
