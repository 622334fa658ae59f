extends: v26
name: V28 Etch + Element Styles
description: V26, and each element does something of its own to the die.
rules:
  styles: {fire: spread, water: erode, air: drift, earth: anchor}
