#!/usr/bin/env python3
import random

print(random.randint(1, 1000))
