extends: spire.yaml
name: Jaw Worm
hero: {hp: 50}
enemy: Jaw Worm
