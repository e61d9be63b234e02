"""Reading and writing rule files.

``reading`` takes a file's text through ``lenient_toml``, which mends what people type,
and ``toml_errors``, which explains what cannot be mended. ``short_form`` lays the keys
over a preset, and ``cautions`` finds what loads but is probably not meant. ``writing``
goes the other way.
"""
