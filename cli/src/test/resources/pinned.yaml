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
  - run: [v01, v07, v09, v10, v26-doubles, v26-wheel, v26-reroll]
    policy: [foresight, novice, go-wide, go-tall]
  - sweep: v26
    vary: {enemy: [brute, bramble, tortoise, vandal], policy.blunder: [0, 0.1]}
  - run: [v27, pig]
    policy: search
    games: 10
