# Each stage trains the head for one pass over its parts, each repeated by its weight. Parts are methods of `Parts`,
# and some are made from earlier ones. Corrections are of the model that the stage starts from.
stages:
  - rate: 3e-3
    parts: {practice: 1.4, walks: 1, sketches: 1.4, apps: 1.5, public_steps: 1.5, questions: 1.3, shapes: 2}
  - rate: 2e-3
    average: true
    parts:
      {rough_sketches: 1.3, practice: 1, practice_corrections: 2, walks: 0.8, apps_again: 1.3, public_steps: 1,
       questions: 0.6, shapes: 1.5, rough_shapes: 2}
# For validation and calibration. Held-out generated sites are too like the others to say how sure the model should be.
held_out: {apps: 0.6, walks: 0.6, public_steps: 1, sketches: 0.2, questions: 1, shapes: 0.5}
