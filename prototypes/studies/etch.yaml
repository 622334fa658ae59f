format: 1
name: Etch, scrape and nudge
description: The design questions of V26 to V28, put to a script and to a player that learns; and those of the dice match.
games: 50000
experiments:
  - name: The three builds
    run: [v26, v27, v28]

  - name: Does each rule carry weight?
    ablate: v26

  - name: Nudge against reroll
    run:
      - v26
      - extends: v26
        name: Reroll in place of nudge
        rules: {nudge: off, reroll: {cost: 1, perTurn: 1}}

  - name: Slot against both-match
    sweep: v26
    vary: {rules.resolution: [slot, both-match]}

  - name: Doubles and the wheel
    run:
      - v26
      - extends: v26
        name: With doubles
        rules: {doubles: {effects: [{damage: 3}]}}
      - extends: v26
        name: With the wheel
        rules: {wheel: {opposites: [[fire, water], [air, earth]]}}

  - name: The known face, to a script that looks
    run: [v26, v27]
    policy: foresight

  - name: The dice match
    run: match

  - name: The first thrower's edge, by target
    sweep: match
    vary: {targetScore: [500, 1000, 2000, 4000, 8000]}

  - name: When to bank, against a player who banks at 300
    sweep: match
    policy: bank
    vary: {policy.bankAt: [300, 150, 200, 250, 350, 400, 500, 750, 1000]}

  - name: Does the fight rest on one card?
    sweep: v26
    vary: {cards.tremor.copies: [1, 0]}
