extends: spire.yaml
name: Gremlin Nob
hero: {hp: 35}
enemy: Gremlin Nob
cards:
  Clothesline: {copies: 1}
  Heavy Blade: {copies: 1}
  Inflame: {copies: 1}
  Shrug It Off: {copies: 1}
  Twin Strike: {copies: 1}
