"""Runs a script of this folder in R, which times itself, so that its start-up does not count."""
import os
import pathlib
import resource
import shutil
import subprocess
import sys


def run_r(script, *arguments):
    """The script prints its seconds, and then any other numbers."""
    rscript = shutil.which("Rscript", path=os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]]))
    seconds, *numbers = map(float, subprocess.check_output([rscript, pathlib.Path(__file__).with_name(script), *map(str, arguments)]).split())
    return dict(reported=dict(seconds=seconds, megabytes=resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024), numbers=numbers)
