policy: script
name: armoury-player
rules:
  - {do: play, if: card.is.Twin_Blades and die.pips >= 3, best: die.pips}
  - {do: play, if: card.is.File and die.pips == 5}
  - {do: play, if: card.is.Hammer and die.pips >= 4, best: die.pips}
  - {do: play, if: card.is.Charm and die.pips == 1}
  - {do: play, if: card.is.Sword and die.pips >= 4, best: die.pips}
  - {do: play, if: card.is.Shield and die.pips >= 3, best: die.pips}
  - {do: play, if: card.is.Cannon and die.pips >= 2, best: die.pips}
  - {do: play, if: card.is.Dagger, best: die.pips}
