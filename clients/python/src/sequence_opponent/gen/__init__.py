"""Written by scripts/generate-python. Do not edit."""
