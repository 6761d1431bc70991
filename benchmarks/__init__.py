"""Time what a user waits for, beside its peer, in one run. See docs/speed.md."""
