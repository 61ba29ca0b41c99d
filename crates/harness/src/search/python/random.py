# This file is first on a generator's PYTHONPATH. It replaces itself with the real random module,
# seeds that, and records its draws if asked. Any version of Python must be able to run this file.
import os
import sys

is_supported = sys.version_info >= (3, 7)
# These two are removed, because a child process must not use the same files.
draws_path = os.environ.pop("JUDGE_DRAWS", "")
earlier_log_path = os.environ.pop("JUDGE_EARLIER_SEED_LOG", "")
if is_supported:
    import judge_seed

    if draws_path:
        import judge_draws

sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
this = sys.modules.pop("random")
import random

if is_supported and "JUDGE_SEED" in os.environ:
    run_seed = int(os.environ["JUDGE_SEED"])
    judge_seed.install(random, run_seed, os.environ["JUDGE_SEED_LOG"], earlier_log_path)
    if draws_path:
        judge_draws.watch(random, draws_path)
