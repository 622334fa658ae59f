policy: script
name: louse-cultist-player
priority: [Whirlwind, Anger, Pommel Strike, Twin Strike, Defend, Bash, Strike]
