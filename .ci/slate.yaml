# What .ci/run holds the built-in fights to. No band is moved for them: what they miss is waived, with the reason.
extends: combat
name: The slate
clauses:
  etching-bears-load:
    check: load-bearing
    for: &etch [v26, v27, v28]
    rule: etch
    metric: winRate
    min: 30%
    description: Without etching, the win rate drops by at least half of the 60% that is aimed at.
  skill:
    check: gap
    for: *etch
    metric: winRate
    against: {policy: random}
    min: 20%
    description: Competent play wins at least 20 points more than random play.
  cards: {check: no-dead-cards, for: *etch, description: Every card fires in at least 1% of fights.}
  verbs: {check: no-dead-verbs, for: *etch, description: Every verb is chosen in at least 1% of fights.}

waivers:
  v01:
    C7: &noStyles Only V28 has styles.
    C9.1: &control It is from before the dice could be changed, and is kept to compare with.
    C9.2: *control
    C9.3: *control
    C9.4: *control
  v07: &variantOfV01
    win-rate: &untuned It keeps V01's enemy, so that only its own rules differ from V01.
    C7: *noStyles
    C9.1: *control
    C9.2: *control
    C9.3: *control
    C9.4: *control
  v09: *variantOfV01
  v10: {win-rate: *untuned, length: *untuned, C7: *noStyles}
  v26-doubles: {C7: *noStyles}
  v26-wheel: {C7: *noStyles}
  v26-reroll:
    win-rate: It keeps V26's enemy, so that it shows what is lost with the nudge.
    C7: *noStyles
