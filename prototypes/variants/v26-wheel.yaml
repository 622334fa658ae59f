extends: v26
name: V26 + Wheel
description: V26, and a card fires at half under its opposite element.
rules:
  wheel: {opposites: [[fire, water], [air, earth]]}  # two relations only: same and opposite
