policy: script
name: lagavulin-player
priority: [Demon Form, Metallicize, Shrug It Off, Defend, Twin Strike, Bash, Strike]
