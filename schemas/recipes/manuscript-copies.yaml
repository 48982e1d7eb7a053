format: 1
extends: arabic-manuscript
description: Patches of poor copies of Arabic pages, blurred, overexposed, noisy and with pieces missing.
kind: patch
image: {size: 128, width: null}
outputs: [mask, clean]

hand: {bold: [0, 0.02], jitter: [0.02, 0.09], bend: [0.1, 0.4], slant: [-12, 15], proportion: [0.7, 1.3]}
page: {pitch: {choice: [[36, 70], [70, 140]]}, leading: [0.9, 1.6], dips: [0, 0.3], rim: 0.08}
materials: {paper: {lightness: [0.45, 0.92], mottle: [0.004, 0.045]}}
ink: {darkness: [0.55, 0.9], spread: [0.4, 1]}
damage: {bleed: {chance: 0}, tides: {chance: 0}, foxing: {chance: 0}, corrosion: {chance: 0}}
camera: {focus: {chance: 0}, shading: {chance: 0}}
degradation:
  chance: 1
  blur: [0.002, 0.007]
  gain: {choice: [1, [0.9, 1.9]], weights: [1, 4]}
  noise: [0.0008, 0.0045]
  cutout: {choice: [0, [16, 44]], weights: [1, 3]}

train: {samples: 24_000, validation_samples: 192, batch_size: 16, learning_rate: 0.006, weight_decay: 0.05}
