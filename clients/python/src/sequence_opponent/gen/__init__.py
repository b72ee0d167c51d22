"""Written by scripts/generate. Do not edit."""
