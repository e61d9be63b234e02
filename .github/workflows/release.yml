name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    needs: tests
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Check that Repository is set, or the README's links would break on PyPI
        run: python -c 'import tomllib; tomllib.load(open("pyproject.toml", "rb"))["project"]["urls"]["Repository"]'
      - run: python -m pip install build "twine>=7"
      - run: python -m build && twine check --strict dist/*
      - name: Check that the tag is the version
        run: test -f "dist/ninetynine-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: dist/

  publish:
    needs: build
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist/
      - uses: pypa/gh-action-pypi-publish@release/v1
