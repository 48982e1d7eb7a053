format: 1
extends: cuneiform-tablet
description: Two lines of cuneiform on clay, each time by a new scribe in a new light.
image: {size: 64, width: null, channels: 1}
outputs: []
tablet: {whole: 0, lines: [1.75, 2.3]}

# The clay and the camera vary more than on a tablet, since none of it may pass for a habit.
materials:
  clay: {grain: [0.005, 0.06], roughness: [0.01, 0.18]}
clay: {curve: [0, 0.1]}
damage:
  cracks: {chance: 0.05}
  fingerprints: {chance: 0.1, count: 1}
light: {falloff: [0, 0.1]}
camera:
  view: {perspective: 0}
  focus: {blur: [0.002, 0.008]}
  resolution: {chance: 0.3, pixels: [56, 128]}
  exposure: {contrast: [0.9, 1.8]}

train: {task: habits, samples: 320_000, validation_samples: 1600, batch_size: 128, weight_decay: 0.05}
