extends: gauntlet
name: Reset gauntlet
description: The gauntlet, but each fight starts with fresh dice and the etched cards back in the deck.
run:
  keep: {dice: false}
