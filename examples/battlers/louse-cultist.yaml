extends: spire.yaml
name: Louse and Cultist
hero: {hp: 15}
enemies: [Green Louse, Cultist]
cards:
  Anger: {copies: 1}
  Pommel Strike: {copies: 1}
  Twin Strike: {copies: 1}
  Whirlwind: {copies: 1}
