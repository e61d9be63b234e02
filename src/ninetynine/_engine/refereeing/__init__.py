"""House rules that are code.

A move pauses before each decision about what comes next. At a pause (``pauses``), each
referee is shown a ``moment`` and may answer with a ruling, which ``carrying_out`` does.
"""
