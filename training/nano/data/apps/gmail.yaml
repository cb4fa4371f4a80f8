- goals: [Open the settings.]
  steps: [Settings]
