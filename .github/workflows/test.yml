name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian, for its Chromium and its WebKit driver.
    container: node:22-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update -qq && apt-get install -qq -y python3-venv
      - run: .ci/run

  workflows:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: docker://rhysd/actionlint:1.7.12
