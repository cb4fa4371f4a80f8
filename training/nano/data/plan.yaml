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
  - rate: 2e-3
    average: true
    parts:
      {practice: 1.5, practice_again: 2.5, later_corrections: 3, practice_corrections: 1, walks: 1, sketches: 0.35,
       rough_sketches: 0.5, apps: 1, apps_again: 0.5, public_steps: 1.5, questions: 0.8, shapes: 1, rough_shapes: 1}
  - rate: 1.5e-3
    average: true
    parts:
      {long_sketches: 1, practice: 0.4, practice_again: 0.6, later_corrections: 1, walks: 0.7, apps: 0.7,
       public_steps: 1.5, questions: 0.4, shapes: 0.6, rough_shapes: 0.6}
# For validation and calibration. Held-out generated sites are too like the others to say how sure the model should be.
held_out: {apps: 0.6, walks: 0.6, public_steps: 1, sketches: 0.2, questions: 1, shapes: 0.5}
