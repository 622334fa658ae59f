extends: v26
name: V26 + Doubles
description: V26, and the same etched card on both dice fires a bonus.
rules:
  doubles: {effects: [{damage: 3}]}  # what makes it pay to etch one card twice
