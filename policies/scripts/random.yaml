format: 1
policy: random
name: random
description: Any legal action, each with the same chance.
