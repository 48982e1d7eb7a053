format: 1
extends: aramaic-stone
description: Old Aramaic letters, engraved or struck, on bronze and lead with patina.
hand: {width: [0.06, 0.14]}

surface:
  material: {bronze: 2, lead: 1}
  relief: {incised: 2, raised: 1}
  incised:                    # engraved: a graver leaves a bright, sharp groove
    profile: {v: 3, u: 1}
    depth: [0.35, 0.8]
    ragged: [0.02, 0.12]
    polish: [0, 0.8]
    tone: [-0.3, 0.4]
  raised:                     # struck from a die, and rubbed bright on top
    profile: {rounded: 2, u: 1}
    spread: [1.1, 1.5]
    depth: [0.3, 0.7]
    polish: [0.3, 0.9]
    tone: [0, 0.35]
    soil_warmth: 0

damage:
  chips: {chance: 0.1}
  cracks: {chance: 0.05}
light: {sheen: 0}             # the metals have their own
