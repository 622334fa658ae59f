extends: v01
name: V07 One Wick
description: V01 with one meter, carried from turn to turn, as its whole economy.
energy: {base: 2, perEmptySlot: 0, carry: true, start: 4, max: 10}  # empty slots give nothing
