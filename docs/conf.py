import sys
from pathlib import Path

import ninetynine

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "ninetynine"
release = ninetynine.__version__
author = "The ninetynine maintainers"
copyright = f"2026, {author}"

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.napoleon",
    "preset_tables",
    "right_to_left",
]
exclude_patterns = ["_build"]
myst_heading_anchors = 2

napoleon_use_ivar = True
autodoc_default_options = {"members": True}
python_maximum_signature_line_length = 88
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"
# The build uses no network, so other projects' names cannot be linked.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|concurrent\.futures|enum|os|pettingzoo)\..*"),
    ("py:.*", r"ninetynine\._.*\.(Changes|E|Stored|Unchecked)"),
]

html_theme = "furo"
html_title = f"ninetynine {release}"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_theme_options = {
    "light_css_variables": {
        "color-brand-primary": "#17603f",
        "color-brand-content": "#17603f",
        "color-brand-visited": "#17603f",
    },
    "dark_css_variables": {
        "color-brand-primary": "#6fcf9f",
        "color-brand-content": "#6fcf9f",
        "color-brand-visited": "#6fcf9f",
    },
}
