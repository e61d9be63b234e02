"""House rules that are code.

What may be played next is worked out by code, and what has happened is stored as data.

A move pauses before each decision about what comes next. At a pause (``pauses``), each
referee is shown a ``moment`` and may answer with rulings, which ``carrying_out`` does.
When they rest, ``offers`` asks the ``card_rules`` what the cards in hand do, and then
the actions what each seat may choose. If nothing is on offer to the player on turn,
they are stuck and the game pauses again. ``choosing`` makes the choice that is taken.

``pauses`` also notes each answer that the code gave, so that a stored move can go the
same way with no code. ``declaring`` has the decorators, and ``asking`` makes the calls.
"""
