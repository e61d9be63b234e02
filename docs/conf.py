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
    "sphinx.ext.viewcode",
    "gallery",
    "public_signatures",
    "right_to_left",
    "source_links",
]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

napoleon_use_ivar = True
# So that the manual builds from the docs extra alone.
autodoc_mock_imports = ["gymnasium", "numba", "numpy", "pettingzoo"]
autodoc_default_options = {"members": True}
python_maximum_signature_line_length = 88
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"
# The sample of a rule file as people type it is not strict TOML.
suppress_warnings = ["misc.highlighting_failure"]
# The build uses no network, so other projects' names cannot be linked.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|concurrent\.futures|enum|numpy|os|pettingzoo)\..*"),
    ("py:class", r"(.*\.)?(T|SignRule)|gymnasium\.Env"),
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
