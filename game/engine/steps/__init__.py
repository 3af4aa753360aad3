"""The work of each phase, in the order of a round.

A step does all that it can unasked. It returns the next phase, or the prompt that it needs answered.
"""
