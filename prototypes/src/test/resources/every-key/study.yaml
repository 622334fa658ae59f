# An experiment with no command may have the keys of any.
experiments:
  - {name: Nothing}
  - {solve: match, position: {seat: first, dice: [2, 3]}}
