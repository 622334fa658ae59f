# Every built-in and every random stream, for pinned.csv.
games: 500
experiments:
  - run: [v26, v27, v28, samples/fight-everything.yaml, {extends: v28, name: reland, dice: {blanks: reland}}]
    policy: [competent, foresight, random]
  - run: match
    policy: [competent, bank, random]
    opponent: competent
  - run:
      - samples/match-loaded.yaml
      - {extends: match, name: jokers, targetScore: 1000, scoring: {openingMinimum: 350}, seats: {second: {dice: Tengri's die}}}
    policy: [thresholds, race, best-turn, optimal, equilibrium]
    opponent: bank
  - run: pig
    policy: [competent, race, hold, best-turn, optimal, equilibrium, random]
    opponent: hold
