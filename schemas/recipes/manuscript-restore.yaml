format: 1
extends: manuscript-patches
description: A broad mix of patches, of pen and print in four scripts, to train a restorer.
train: {samples: 106_000}

mix:
  - weight: 0.35   # broad and pointed nibs
    recipe:
      extends: manuscript-patches
      text: {fonts: [Great Vibes, Dancing Script, Cardo Italic, Caveat], font_forms: outline}
      hand: {bold: [0.003, 0.03], slant: [-15, 20]}
      damage: &sharp {bleed: {strength: [0.15, 0.52], spread: [0.1, 1.2], crosswise: 0.2}}

  - weight: 0.9    # type
    recipe:
      extends: manuscript-patches
      text:
        fonts: [Cardo, Cardo Bold, Cardo Italic, EB Garamond, Playfair Display, Amiri Bold]
        font_forms: outline
      hand: &type
        bold: [0.002, 0.03]
        swell: [0, 0.3]
        jitter: [0, 0.015]
        bend: [0, 0.1]
        slant: 0
        proportion: [0.65, 1.1]
      page: &set
        pitch: {choice: [[30, 60], [60, 130], [130, 420]], weights: [5, 4, 1]}
        leading: [0.9, 1.4]
        wander: [0, 0.02]
        ragged: [0.03, 0.25]
        dips: [0, 0.12]
        ruling: 0
        gaps: 0.3
      ink: &black {warmth: [-0.03, 0.2], uneven: [0, 0.2], dry: {choice: [[0, 0.15], [0.15, 0.5]], weights: [5, 1]}}
      damage: &offset
        bleed: {strength: {choice: [[0.05, 0.3], [0.35, 0.68]], weights: [1, 3]}, spread: [0.1, 1], crosswise: 0, warmth: [-0.1, 0.15]}
        fading: {chance: 0.12, amount: [0.2, 0.65]}

  - weight: 0.1
    recipe:
      extends: manuscript-patches
      text: {source: hebrew, fonts: [Frank Ruhl Libre, Cardo], font_forms: outline}
      hand: *type
      page: *set
      ink: *black
      damage: *offset

  - weight: 0.08
    recipe:
      extends: manuscript-patches
      text: {source: greek, fonts: [Cardo Italic, EB Garamond]}

  - weight: 0.65   # a reed, from notes to calligraphy
    recipe:
      extends: manuscript-patches
      text: {source: arabic, fonts: [Amiri, Amiri Bold, Amiri Italic], font_forms: outline}
      hand: {bold: [0, 0.022], slant: [-20, 30], proportion: {choice: [[0.7, 1.4], [1.4, 2.5]], weights: [4, 1]}}
      page:
        pitch: {choice: [[32, 80], [80, 180], [180, 450]], weights: [4, 3, 2]}
        leading: [0.8, 1.4]
        word_gap: [0, 0.2]
      ink: *black
      damage: *sharp
      camera: {focus: {blur: {choice: [[0.003, 0.01], [0.01, 0.025]], weights: [5, 2]}}}

  - weight: 0.25   # thin paper, through which the other side shows evenly
    recipe:
      extends: manuscript-patches
      text: {source: arabic, fonts: [Amiri, Amiri Italic]}
      hand: {width: [0.04, 0.11], slant: [-25, 25]}
      page: {pitch: [34, 110], gaps: 0.45}
      damage:
        bleed: {chance: 1, strength: [0.15, 0.45], spread: [0.2, 1.3], blotches: [0, 0.2], crosswise: 0.3}
      camera: {view: {roll: {choice: [[-5, 5], [-90, 90]]}}}

  - weight: 0.3    # gold and other colours, which are paler than bleed-through can be
    recipe:
      extends: manuscript-patches
      text: {source: arabic, fonts: [Amiri, Amiri Bold], font_forms: outline}
      hand: {bold: [0.002, 0.025], slant: [-20, 30]}
      page: &gilded {rubrics: [0.3, 0.7], colours: 0.9, headings: 0.2, pitch: [30, 130], leading: [0.8, 1.4]}
      materials: &light {paper: {lightness: [0.55, 0.95], warmth: [-0.02, 0.2], tint: [-0.04, 0.02]}}
      ink: &deep {darkness: [0.6, 0.9], warmth: [-0.03, 0.2]}
      damage: {bleed: {chance: 0.5, strength: [0.1, 0.45], spread: [0.3, 2], warmth: [-0.1, 0.1]}}
      camera: &vivid {exposure: {saturation: [0.7, 1.2]}}

  - weight: 0.12
    recipe: {extends: manuscript-patches, page: *gilded, materials: *light, ink: *deep, camera: *vivid}

  - {weight: 0.6, recipe: manuscript-copies}
