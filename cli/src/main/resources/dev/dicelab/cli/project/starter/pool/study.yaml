# yaml-language-server: $schema=schemas/study.schema.json
#
# A study: the questions that you ask again after every change, answered in one report with charts.
#   dicelab study study.yaml --out out
format: 1
name: The Clockwork Ogre
policy: player.yaml
games: 5000  # for each variant; four times as many make the intervals half as wide

experiments:
  - name: How hard is the fight, and for whom?
    run: fight.yaml
    policy: [player.yaml, competent, random]  # the last two are built in: see `dicelab list`
  - name: What is each rule worth?
    ablate: fight.yaml
  - name: How much HP should the ogre have?
    sweep: fight.yaml
    vary: {enemy.hp: 85..115:5}
