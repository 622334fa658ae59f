policy: script
name: worm-player
priority: [Defend, Bash, Strike]
