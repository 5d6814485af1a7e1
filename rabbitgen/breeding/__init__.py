"""The breeders' questions: litter odds, test matings, sires and plans.

Each is written once, over a `belief.Belief` about the parents. `questions` forms that belief from typed colours, and
`rabbitgen.herd.questions` from a herd.
"""

from rabbitgen.breeding.questions import carrier_test, compare_sires, cross, plan

__all__ = ["carrier_test", "compare_sires", "cross", "plan"]
