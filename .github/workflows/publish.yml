name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/test.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # Asks GitHub for this repository's own address, so that a fork needs no edit.
      - id: pages
        uses: actions/configure-pages@v6
      - run: pip install .
      - name: Build, with house-rules.yml if the repository has one
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          options=()
          [ ! -f house-rules.yml ] || options=(--house-rules house-rules.yml)
          cornerman build --out site --site-url "$SITE_URL/" "${options[@]}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5
