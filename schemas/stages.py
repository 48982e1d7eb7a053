"""The settings of each rendering stage.

Defaults are plain: a clean letter on a flat stone, with every effect off. Recipes add the rest.
Lengths on the stone are in line heights or stroke widths, lengths in the picture are in frames
(shares of its side), and angles are in degrees, so that a recipe means the same at any size.
"""

from pydantic import Field

from .fields import Choice, Quantity, Section, choice, file, quantity, section

PROFILES = ["v", "u", "flat", "rounded"]
RELIEFS = ["incised", "raised", "flat"]


class Effect(Section):
    chance: Quantity = quantity(1, 0, 1, "Share of samples that get this effect.")


class Hand(Section):
    """How one mason or scribe draws the letters."""

    width: Quantity = quantity(0.1, 0.01, 0.9, "Stroke width, in line heights.")
    swell: Quantity = quantity(0, 0, 0.6, "How much the width varies along a stroke, as a share.")
    contrast: Quantity = quantity(0, 0, 0.7, "How much thinner the thinnest direction is.")
    pen_angle: Quantity = quantity(
        -1, -1, 180, "That direction, in degrees anticlockwise from the line. Below 0 it is any."
    )
    jitter: Quantity = quantity(0, 0, 0.15, "Shift of each control point, in line heights.")
    bend: Quantity = quantity(0, 0, 1, "Smooth distortion of the whole letter.")
    reshape: Quantity = quantity(
        0, 0, 1, "How much some parts of the letter grow at the cost of others, along each axis."
    )
    slant: Quantity = quantity(0, -45, 45, "Lean to the right, in degrees.")
    proportion: Quantity = quantity(1, 0.4, 2.5, "Width of letters, relative to their models.")
    variant: Quantity = quantity(
        -1, -1, 1, "The form of each letter that it prefers, from first to last. Below 0 it is any."
    )
    hooks: Quantity = quantity(0, 0, 1, "Chance that the pen turns aside at a stroke's free end.")
    serifs: Quantity = quantity(0, 0, 1, "Chance of a cross-stroke there.")
    mirror: Quantity = quantity(0, 0, 1, "Chance that the writing faces the other way.")
    bold: Quantity = quantity(0, 0, 0.1, "Growth of a font's outline, in line heights.")
    fill: Quantity = quantity(
        0, 0, 1, "Chance that each space which a font's outline encloses is cut away with it."
    )


class Layout(Section):
    """What surrounds the labelled letter, and how it is cropped."""

    margin: Quantity = quantity(0.1, 0, 0.6, "Space on each side, as a share of the letter's size.")
    border: Quantity = quantity(
        0, 0, 0.6, "Up to this much more on each side, in line heights, so more for a small letter."
    )
    offset: Quantity = quantity(
        0, 0, 1, "How far off centre. At 1 it may touch the edge, or be an eighth of the frame off."
    )
    stretch: Quantity = quantity(0, 0, 1, "0 keeps proportions; 1 stretches a tight crop square.")
    max_stretch: Quantity = quantity(
        2.2, 1, 12, "A crop is at most this many times as long as wide."
    )
    neighbours: Quantity = quantity(0, 0, 1, "Chance of a letter on each side.")
    gap: Quantity = quantity(0.15, -0.4, 1, "Gap to it, in line heights. Below 0 they may touch.")
    hang: Quantity = quantity(
        1,
        0,
        1,
        "1 hangs neighbours from about the letter's top; 0 keeps each at its model's level.",
    )
    ligatures: Quantity = quantity(0, 0, 1, "Chance that the pen runs on into the next letter.")
    dividers: Quantity = quantity(0, 0, 1, "Chance of a word divider on each side.")
    lines: Quantity = quantity(0, 0, 1, "Chance of a line of writing above, and of one below.")
    line_gap: Quantity = quantity(0.2, -0.4, 1, "Gap between lines, in line heights.")
    rules: Quantity = quantity(0, 0, 1, "Chance of ruled lines.")


class Inscription(Section):
    """Several lines of labelled letters in place of one letter. `layout` gives their spacing."""

    # At most 255 letters, so that a byte of the mask can number them.
    lines: int = Field(default=0, ge=0, le=15, description="The most lines. 0 is off.")
    letters: int = Field(default=8, ge=1, le=17, description="The most letters in a line.")
    least: float = Field(
        default=0.6, gt=0, le=1, description="A picture has from this share of each up to all."
    )


class Material(Section):
    """One kind of stone, metal or sheet."""

    lightness: Quantity = quantity(0.5, 0.1, 1, "Grey value under even light.")
    warmth: Quantity = quantity(0, -0.5, 0.6, "From blue (below 0) to orange.")
    tint: Quantity = quantity(0, -0.3, 0.3, "From green (below 0) to magenta.")
    mottle: Quantity = quantity(0, 0, 0.5, "Patches of lighter, darker and warmer stone.")
    grain: Quantity = quantity(0, 0, 0.6, "Contrast between mineral grains.")
    specks: Quantity = quantity(0, 0, 1, "Bright crystals.")
    pits: Quantity = quantity(0, 0, 1, "Small dark holes, such as the vesicles of basalt.")
    roughness: Quantity = quantity(0, 0, 1, "Slope of the fine texture.")
    lumps: Quantity = quantity(0, 0, 1, "Slope of bumps as wide as a stroke.")
    waviness: Quantity = quantity(0, 0, 1, "Slope of broad undulations.")
    streaks: Quantity = quantity(0, 0, 1, "Slope of bedding or tool marks, in one direction.")
    fibres: Quantity = quantity(0, 0, 1, "Long level ridges, lighter and darker, as in papyrus.")
    crossing: Quantity = quantity(0, 0, 1, "Share of the fibres that run upright.")
    veins: Quantity = quantity(0, 0, 0.8, "How much darker winding veins are, as in marble.")
    sheen: Quantity = quantity(0, 0, 2, "Strength of highlights, added to the light's.")
    patina: Quantity = quantity(0, 0, 0.95, "Share of the face that is corroded. Hollows go first.")
    patina_lightness: Quantity = quantity(0.5, 0.1, 1, "The patina's grey value.")
    patina_warmth: Quantity = quantity(0, -0.5, 0.6, "Its colour, from blue (below 0) to orange.")
    patina_tint: Quantity = quantity(0, -0.3, 0.3, "Its colour, from green (below 0) to magenta.")
    photographs: str | None = file(
        None,
        "A photograph of the bare material, or a folder of them. They replace `lightness`, "
        "`warmth` and `tint`.",
    )
    photograph_share: Quantity = quantity(
        [0.3, 0.7], 0.02, 1, "Share of a photograph's shorter side that one picture shows."
    )


class Relief(Section):
    """How strokes are cut into the face, or left standing above it."""

    profile: Choice = choice("u", PROFILES, "Cross-section of a stroke.")
    spread: Quantity = quantity(1, 0.5, 2, "Multiplies the hand's stroke width.")
    depth: Quantity = quantity(0.4, 0.05, 1.5, "Depth or height, in stroke widths.")
    ragged: Quantity = quantity(0, 0, 0.5, "Unevenness of the stroke's edge, in half widths.")
    polish: Quantity = quantity(0, -1, 1, "Strokes smoother than the face, or rougher below 0.")
    tone: Quantity = quantity(0, -0.8, 2, "Strokes lighter than the face, or darker below 0.")
    soil: Quantity = quantity(0, -0.8, 2, "Light deposit in the hollows, or dark below 0.")
    soil_warmth: Quantity = quantity(0, -0.5, 0.8, "How much more orange the hollows are.")
    detail: Quantity = quantity(
        0.3, -1, 1, "Share of the depth left standing between the inner lines of a filled outline."
    )


class Surface(Section):
    """The stone and the carving."""

    material: Choice = choice("plain", None, "Built-in materials, or names from `materials`.")
    relief: Choice = choice(
        "incised", RELIEFS, "Which of the next two sections applies. `flat` is for ink alone."
    )
    max_clutter: Quantity = quantity(
        100,
        0.1,
        100,
        "Texture is toned down where its strength would pass this many times the relief's depth, "
        "so that a shallow letter isn't lost in rough stone.",
    )
    incised: Relief = section()
    raised: Relief = section()


class Ink(Effect):
    """Ink on a flat surface, or paint in and on carved strokes."""

    darkness: Quantity = quantity(0.8, 0.05, 0.9, "Share of the light that full ink takes.")
    warmth: Quantity = quantity(0, -0.5, 0.6, "Its colour, from blue (below 0) to orange.")
    tint: Quantity = quantity(0, -0.3, 0.3, "Its colour, from green (below 0) to magenta.")
    red: Quantity = quantity(0, 0, 1, "Chance of red ochre, which is paler, in place of that.")
    spread: Quantity = quantity(0, 0, 1, "How far it creeps into the surface, in half widths.")
    uneven: Quantity = quantity(0, 0, 0.9, "Share of it that is missing where the pen ran low.")
    dry: Quantity = quantity(0, 0, 1, "How much a pen that runs low skips over the texture.")


class Flaking(Effect):
    """Specks of ink or paint have come away."""

    area: Quantity = quantity(0.1, 0, 0.8, "Share of it that is lost.")
    size: Quantity = quantity(
        0.3, 0, 1, "0 loses specks, and 1 patches as wide as several strokes."
    )


class Lacunae(Effect):
    """Holes in a sheet. They shrink until the letter loses no more than `damage.max_loss`."""

    area: Quantity = quantity(0.05, 0, 0.5, "Share of the sheet that is lost.")
    backing: Quantity = quantity(0.9, 0.02, 1, "Grey value of what lies behind.")


class Erosion(Effect):
    """Weathering rounds the strokes and wears them down in patches."""

    rounding: Quantity = quantity(
        0.15, 0, 0.5, "Blur of the carving, in stroke widths, up to two thirds of its depth."
    )
    wear: Quantity = quantity(0.4, 0, 1, "Share of the depth lost in the worst patches.")


class Chips(Effect):
    """Flakes that have broken off the face."""

    area: Quantity = quantity(0.05, 0, 0.5, "Share of the face that is lost.")
    depth: Quantity = quantity(0.5, 0, 2, "Depth of a scar, relative to the carving's.")
    tone: Quantity = quantity(0.1, -0.8, 1, "Fresh stone lighter, or darker below 0.")


class Cracks(Effect):
    """A jagged fissure across the frame."""

    width: Quantity = quantity(0.02, 0.005, 0.08, "Width, in frames.")
    depth: Quantity = quantity(0.01, 0, 0.1, "Depth, in frames.")


class Accretion(Effect):
    """A mineral crust that grows on the face and fills the strokes."""

    area: Quantity = quantity(0.1, 0, 0.5, "Share of the face that is covered.")
    thickness: Quantity = quantity(0.005, 0, 0.05, "Thickness, in frames.")
    tone: Quantity = quantity(0.4, -0.8, 2, "Crust lighter, or darker below 0.")


class Stains(Effect):
    """Rust, damp and lichen, which change the colour alone."""

    area: Quantity = quantity(0.2, 0, 0.5, "Share of the face that is stained.")
    tone: Quantity = quantity(-0.3, -0.8, 1, "Stain lighter, or darker below 0.")
    warmth: Quantity = quantity(0.1, -0.5, 0.6, "How much more orange the stain is.")


class Fading(Effect):
    """Strokes take on the colour of the face, unevenly."""

    amount: Quantity = quantity(0.5, 0, 1, "Share of their own tone lost in the worst patches.")


class Bleed(Effect):
    """The writing of a page's other side shows through, mirrored."""

    strength: Quantity = quantity(0.3, 0, 1, "Its darkness, relative to the ink's.")
    spread: Quantity = quantity(1, 0, 5, "Its blur, in half widths of a stroke.")
    blotches: Quantity = quantity(0.3, 0, 1, "How unevenly it comes through.")
    warmth: Quantity = quantity(0.1, -0.3, 0.6, "How much more orange it is.")
    crosswise: Quantity = quantity(0, 0, 1, "Chance that it runs at a right angle.")


class Corrosion(Effect):
    """Iron-gall ink browns the leaf around it, and eats through where it lies thick."""

    halo: Quantity = quantity(0.2, 0, 0.8, "Share of the light that the browning takes.")
    spread: Quantity = quantity(2, 0.5, 8, "Its reach, in half widths of a stroke.")
    holes: Quantity = quantity(0, 0, 0.4, "Share of the strokes' cores that has fallen out.")


class Tides(Effect):
    """Water has soaked part of the leaf, and left its dirt in a line where it dried."""

    area: Quantity = quantity(0.3, 0.02, 0.9, "Share of the leaf that got wet.")
    size: Quantity = quantity(6, 0.5, 40, "Width of the patches, in frames.")
    stain: Quantity = quantity(0.1, 0, 0.8, "Share of the light that the patch takes.")
    line: Quantity = quantity(0.2, 0, 0.8, "The same for its edge.")
    warmth: Quantity = quantity(0.2, -0.3, 1, "How much more orange the dirt is.")


class Foxing(Effect):
    """Rusty spots, in clusters."""

    count: Quantity = quantity(1, 0, 60, "Spots in a square frame.")
    radius: Quantity = quantity(0.04, 0.004, 0.5, "Of the largest, in frames.")
    darkness: Quantity = quantity(0.2, 0, 0.9, "Share of the light that a spot takes.")
    warmth: Quantity = quantity(0.4, -0.3, 1, "How much more orange it is.")


class Mould(Effect):
    """Speckled colonies, from grey-green to violet."""

    area: Quantity = quantity(0.1, 0, 0.6, "Share of the leaf that they cover.")
    darkness: Quantity = quantity(0.3, 0, 0.9, "Share of the light that they take.")


class Folds(Effect):
    """Creases along and across the leaf, with dirt in them and shade beside them."""

    darkness: Quantity = quantity(0.2, 0, 0.8, "Share of the light that a crease takes.")
    width: Quantity = quantity(0.015, 0.005, 0.2, "In frames.")


class Wormholes(Effect):
    """Round holes and winding galleries."""

    count: Quantity = quantity(0.2, 0, 5, "In a square frame.")
    radius: Quantity = quantity(0.02, 0.005, 0.1, "In frames.")


class Tears(Effect):
    """Pieces are torn from the leaf's edges, up to where the labelled writing begins."""

    depth: Quantity = quantity(0.3, 0, 3, "How far in the worst losses reach, in frames.")


class Fingerprints(Effect):
    """The scribe held the wet clay."""

    count: Quantity = quantity(1, 1, 20, "In a picture.")
    slope: Quantity = quantity(0.15, 0, 0.8, "Of their ridges.")


class Damage(Section):
    """What time has done to the stone or the leaf."""

    max_loss: Quantity = quantity(
        0.35,
        0,
        0.45,
        "Most of the labelled letter's depth that wear, chips and crust may take together. "
        "No single spot loses more than twice this.",
    )
    min_depth: Quantity = quantity(
        0, 0, 1.5, "Nor may they leave it shallower than this on average, in stroke widths."
    )
    erosion: Erosion = section(chance=0)
    chips: Chips = section(chance=0)
    cracks: Cracks = section(chance=0)
    accretion: Accretion = section(chance=0)
    stains: Stains = section(chance=0)
    fading: Fading = section(chance=0)
    flaking: Flaking = section(chance=0)
    lacunae: Lacunae = section(chance=0)
    bleed: Bleed = section(chance=0)
    corrosion: Corrosion = section(chance=0)
    tides: Tides = section(chance=0)
    foxing: Foxing = section(chance=0)
    mould: Mould = section(chance=0)
    folds: Folds = section(chance=0)
    wormholes: Wormholes = section(chance=0)
    tears: Tears = section(chance=0)
    fingerprints: Fingerprints = section(chance=0)


class Light(Section):
    """One lamp or the sun, and the sky."""

    azimuth: Quantity = quantity(
        -45, -360, 360, "Where the lamp is, in degrees clockwise from the top."
    )
    elevation: Quantity = quantity(
        35, 5, 90, "Its height above the face, in degrees. Low light rakes."
    )
    min_shadow: Quantity = quantity(
        0,
        0,
        2,
        "The lamp is lowered, as a photographer would for a faint letter, until the carving's "
        "shadow, in stroke widths, times the lamp's share of the light reaches this.",
    )
    ambient: Quantity = quantity(0.3, 0.02, 1, "Share of the light that comes from all sides.")
    shadows: Quantity = quantity(1, 0, 1, "Strength of cast shadows.")
    occlusion: Quantity = quantity(0.5, 0, 2, "How much less ambient light reaches hollows.")
    sheen: Quantity = quantity(0, 0, 2, "Strength of highlights.")
    falloff: Quantity = quantity(0, 0, 0.8, "How much the light changes across the frame.")


class View(Section):
    """Where the camera stands. It moves coordinates, so nothing is resampled."""

    roll: Quantity = quantity(0, -180, 180, "Clockwise turn of the picture, in degrees.")
    perspective: Quantity = quantity(0, 0, 0.3, "Change of scale from the centre to the edge.")
    lens: Quantity = quantity(0, -0.1, 0.2, "Barrel distortion, or pincushion below 0.")


class Focus(Effect):
    """Defocus, which grows away from a sharp line when the depth of field is shallow."""

    blur: Quantity = quantity(0.01, 0, 0.04, "Standard deviation, in frames.")
    depth_of_field: Quantity = quantity(0, 0, 1, "0 blurs evenly; 1 keeps a line across sharp.")


class Motion(Effect):
    """Camera shake."""

    length: Quantity = quantity(0.04, 0, 0.12, "Length of the streak, in frames.")


class Resolution(Effect):
    """A small crop from a large photograph, enlarged."""

    pixels: Quantity = quantity(32, 12, 1024, "Pixels across the crop before it was enlarged.")


class Sharpening(Effect):
    """Local contrast, as cameras and editors of plates add it, with its halos."""

    radius: Quantity = quantity(0.02, 0.002, 0.25, "Of the detail that is brought out, in frames.")
    amount: Quantity = quantity(1, 0, 4, "How much of that detail is added again.")


class Exposure(Section):
    """From light to grey values."""

    gain: Quantity = quantity(1, 0.3, 3, "Multiplies brightness.")
    contrast: Quantity = quantity(1, 0.3, 4, "Multiplies differences from the mean.")
    highlights: Quantity = quantity(1, 0, 1, "Multiplies again those above it, as film does.")
    shadows: Quantity = quantity(0, -0.8, 4, "Lifts the darker greys, or deepens them below 0.")
    warmth: Quantity = quantity(0, -0.5, 0.6, "Colour cast, from blue (below 0) to orange.")
    tint: Quantity = quantity(0, -0.3, 0.3, "Colour cast, from green (below 0) to magenta.")
    saturation: Quantity = quantity(1, 0, 2, "Multiplies colour. 0 is a grey scan.")


class Surround(Effect):
    """The scanner's bed shows round a page."""

    width: Quantity = quantity(0.04, 0, 0.25, "On each side, as a share of the picture.")
    lightness: Quantity = quantity(0.1, 0.01, 1, "Its grey value, which tears and holes also show.")


class Shading(Effect):
    """Soft patches of less light."""

    amount: Quantity = quantity(0.2, 0, 0.8, "Share of the light that the darkest lose.")
    size: Quantity = quantity(8, 0.5, 40, "Their width, in frames.")


class Grain(Effect):
    """Sensor noise."""

    amount: Quantity = quantity(0.01, 0, 0.1, "Standard deviation, where white is 1.")


class Compression(Effect):
    """JPEG's loss, on the brightness."""

    quality: Quantity = quantity(60, 5, 100, "JPEG quality.")


class Camera(Section):
    """How the stone was photographed."""

    view: View = section()
    surround: Surround = section(chance=0)
    shading: Shading = section(chance=0)
    focus: Focus = section(chance=0)
    motion: Motion = section(chance=0)
    resolution: Resolution = section(chance=0)
    sharpening: Sharpening = section(chance=0)
    exposure: Exposure = section()
    grain: Grain = section(chance=0)
    compression: Compression = section(chance=0)
