policy: script
name: fungi-slime-player
priority: [Metallicize, Shrug It Off, Cleave, Defend, Body Slam, Bash, Slimed, Strike]
