# Stands first on a generator's PYTHONPATH, and puts the real module in its own place with its
# draws watched. Any version of Python must be able to run this file.
import os
import sys

path = os.environ.pop("JUDGE_DRAWS", "") if sys.version_info >= (3, 7) else ""
if path:
    import judge_draws

sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
this = sys.modules.pop("random")
import random

if path:
    judge_draws.watch(random, path)
