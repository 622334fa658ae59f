policy: script
name: sentries-player
priority: [Feel No Pain, Thunderclap, Impervious, Carnage, Bash, Whirlwind, Strike, Defend]
