import sys

print(4, flush=True)
sys.exit(0 if input() == "8" else 1)
