extends: race
name: competent
description: The default for Pig; it plays as race does.
