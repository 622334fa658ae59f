extends: v26
name: V27 Etch + Known Face
description: V26, and the number die's next landing is visible.
rules:
  knownFace: {dice: [number]}
