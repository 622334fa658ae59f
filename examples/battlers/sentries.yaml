extends: spire.yaml
name: Three Sentries
hero: {hp: 30}
enemies: [Sentry, Sentry, Sentry]
cards:
  Carnage: {copies: 1}
  Feel No Pain: {copies: 1}
  Impervious: {copies: 1}
  Thunderclap: {copies: 1}
  Whirlwind: {copies: 1}
