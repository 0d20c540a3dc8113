site_name: Cornerman
site_description: Martial arts rules and calculators for GURPS and Top Secret/S.I.
# Publishers: put the notices that you must show on every page under `copyright`.
copyright: ""

theme:
  name: material
  font: false # Material's fonts come from another origin.
  logo: assets/icons/icon.svg
  favicon: assets/icons/icon.svg
  features:
    - navigation.indexes
    - navigation.instant # Keeps Python running from page to page.
    - navigation.prune
    - navigation.tabs
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: {icon: material/circle-half-full, name: Switch to light}
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/brightness-5, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/moon-waning-crescent, name: Follow this device}

plugins:
  - cornerman

markdown_extensions:
  - attr_list
  - toc:
      toc_depth: 2

extra_css:
  - assets/css/main.css

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

# The rules, calculators and table pages come first; the plugin adds them.
nav:
  - About:
      - about.md
      - Manual:
          - manual/using.md
          - manual/fight.md
          - manual/odds.md
          - manual/scene.md
          - manual/characters.md
          - manual/command.md
          - manual/house-rules.md
          - manual/publishing.md
          - manual/adding.md
          - manual/techniques.md
          - manual/rule-files.md
          - manual/new-game.md
          - manual/library.md
          - manual/formats.md
          - manual/architecture.md
          - manual/runtime.md
          - manual/speed.md
