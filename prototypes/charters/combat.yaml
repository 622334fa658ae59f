# The design memo quotes C6.1 and C9, and gives only the gist of the rest. Each description is how we read its clause.
format: 1
game: combat
name: Combat charter
description: The targets and rules of design that every fight must meet, with C6.1 as amended.
clauses:
  - id: plays
    check: plays-cleanly
    description: Games of random moves run to their end with no error.

  - id: win-rate
    check: band
    metric: winRate
    min: 50%
    max: 70%
    description: The target is about 60% wins, which we read as within 10 points.
  - id: length
    check: band
    metric: [turnsPerFight, turns]  # only a run has the first
    min: 6
    max: 12
    description: A fight takes 6 to 12 turns, which we read as the mean over all fights, won or lost.

  - id: C6.1
    check: roll-action
    description: The player has an action that changes the current roll, at a stated cost above zero. A discount is noted.
  # Of C6.2 to C6.5 the memo says only that they check cost and boundedness. The split into four is ours.
  - id: C6.2
    check: roll-paid
    description: Each such action really takes its stated cost, unless a discount applies, and not all uses have one.
  - id: C6.3
    check: roll-cost-binds
    description: The player is sometimes short of that cost, and then cannot take the action.
  - id: C6.4
    check: roll-bounded
    description: A player who keeps taking such actions runs out of them within the turn.
  - id: C6.5
    check: roll-no-profit
    description: No such action leaves the player with more energy than before.

  # The memo does not spell out C7.1 to C7.4, so they are one clause.
  - id: C7
    check: elements-differ
    description: Elements are more than suits. Each does something to the dice, and no two do the same.

  - id: C8.2
    check: rule-budget
    max: 7
    description: At most seven rules are in force. Slots, matching and energy are three; each rule that can be off adds one.
  - id: C8.4
    check: one-meaning
    reserved: [etch, scrape, blank]
    description: No word that a player meets names two kinds of thing, and no name holds etch, scrape or blank.
  # All that the memo says is that a face with a number, a colour and a level fails.
  - id: C8.5
    check: face-load
    max: 2
    description: A face shows at most two things. A card and its element are two; a worth that changes in play is a third.

  - id: C9.1
    check: face-action
    description: In the normal turn loop, the player can change a face. A reroll, a reward or the game's own doing does not count.
  - id: C9.2
    check: face-lasts
    description: Such a change, made in the first half of a fight, can still be there at its end.
  - id: C9.3
    check: face-visible
    description: The change is on the die, as the table shows it, at the player's next choice.
  - id: C9.4
    check: face-testable
    description: A test can pick the action by its words, take it, and read an altered face.

  - id: additive-v27
    check: additive
    for: v27
    base: v26
    rule: knownFace
    description: V27 is V26 and the known face, so that a difference between them is due to that rule.
  - id: additive-v28
    check: additive
    for: v28
    base: v26
    rule: styles
    description: V28 is V26 and the element styles.

waivers:
  v26: {C7: "V26 leaves styles out, to be the base that V28 is measured against."}
  v27: {C7: "V27 tests the known face alone, so it has no styles."}
