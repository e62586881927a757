"""The source of every effect and tune. Run `python -m assets.synth` to rebuild them.

Tones are sums of sines, so nothing aliases. Filters and reverb work on the whole signal's spectrum,
so their tails wrap from the end to the start. That carries a tune's echoes over its loop point.
"""
