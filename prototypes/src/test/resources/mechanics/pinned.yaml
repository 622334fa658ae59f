# Every built-in that uses mechanics, and every random stream of a run, for pinned.csv.
games: 300
experiments:
  - run: [example-formula, example-relic, example-boss, example-burn, example-dice]
  - run: [gauntlet, gauntlet-reset, everything.yaml]
    policy: [competent, foresight, random]
