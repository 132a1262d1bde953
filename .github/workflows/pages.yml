# Publishes the static site on GitHub Pages. docs/teaching/website.md says how to turn it on.
name: Publish the site

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

jobs:
  build:
    # A fork's main branch may have any name. A push waits until Pages has been turned on.
    if: >-
      github.ref_name == github.event.repository.default_branch
      && (github.event_name == 'workflow_dispatch' || github.event.repository.has_pages)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install
        run: python -m pip install ".[site]"
      - name: Build
        shell: bash
        env:
          SITE_LANGUAGE: ${{ vars.SITE_LANGUAGE || 'en' }}
          SITE_TEACHERS: ${{ vars.SITE_TEACHERS }}
          RELEASES: https://github.com/pyodide/pyodide/releases/download
        # With a copy of Pyodide in the site, a pupil's browser asks no other host for anything.
        run: |
          version=$(python -c "from jupyterlite_pyodide_kernel import constants as c; print(c.PYODIDE_VERSION)")
          options=(--language "$SITE_LANGUAGE" --pyodide "$RELEASES/$version/pyodide-$version.tar.bz2")
          if [ "${SITE_TEACHERS,,}" = yes ]; then options+=(--teachers); fi
          if [ -d my-lessons ]; then options+=(--lessons my-lessons); fi
          shutbox site "$RUNNER_TEMP/site" "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
