policy: script
name: nob-player
priority: [Inflame, Shrug It Off, Clothesline, Heavy Blade, Bash, Twin Strike, Defend, Strike]
