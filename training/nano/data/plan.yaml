# Each stage trains the head for one pass over its parts, each repeated by its weight. Parts are methods of `Parts`.
stages:
  - parts: {practice: 1.4, walks: 1, sketches: 1.4, apps: 1.5, public_steps: 1.5, questions: 1.3, shapes: 2}
    training: {}
# For validation and calibration. Held-out generated sites are too like the others to say how sure the model should be.
held_out: {apps: 0.6, walks: 0.6, public_steps: 1, sketches: 0.2, questions: 1, shapes: 0.5}
