#!/usr/bin/env python3
"""Runs the validator beside this file, and turns its exit code 0 into a package's 42."""

import subprocess
import sys
from pathlib import Path

validator = Path(__file__).with_name("guarantee.py")
sys.exit(43 if subprocess.call([sys.executable, str(validator)]) else 42)
