"""Parse, call, print. Commands import what they need when they run, so `--help` stays quick."""
