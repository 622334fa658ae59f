extends: spire.yaml
name: Fungi Beast and Spike Slime
hero: {hp: 50}
enemies: [Fungi Beast, Large Spike Slime]
cards:
  Body Slam: {copies: 2}
  Cleave: {copies: 1}
  Metallicize: {copies: 1}
  Shrug It Off: {copies: 1}
