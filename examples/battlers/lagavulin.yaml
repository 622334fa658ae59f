extends: spire.yaml
name: Lagavulin
hero: {hp: 30}
enemy: Lagavulin
cards:
  Demon Form: {copies: 1}
  Metallicize: {copies: 1}
  Shrug It Off: {copies: 1}
  Twin Strike: {copies: 1}
