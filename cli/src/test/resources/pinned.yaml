# Every built-in and every random stream, for pinned.csv.
games: 500
experiments:
  - run: [v26, v27, v28, samples/fight-everything.yaml, {extends: v28, name: reland, dice: {blanks: reland}}]
    policy: [competent, foresight, random]
  - run: match
    policy: [competent, bank, random]
    opponent: competent
