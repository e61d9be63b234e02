"""House rules that are code.

What may be played next is worked out by code, and what has happened is stored as data.

``choosing`` judges a new move by what was on offer, and makes a choice. The move then
pauses before each decision about what comes next. At a ``hearing``, each referee is
shown a ``moment`` and may answer with rulings, which ``carrying_out`` does. When they
rest, ``offers`` asks the ``card_rules`` what the cards in hand do, and the actions what
each seat may choose. If the player on turn is offered nothing, they are stuck and the
game pauses again.

A hearing takes minutes, so that ``replaying`` can go the same way with no code. Both
sit at a ``bench``. ``declaring`` has the decorators, and ``asking`` makes the calls.
"""
