# The 22 letters of Old Aramaic on stone, from the 9th to the 7th century BCE.
# Unicode encodes them in its Phoenician block.
#
# x runs right and y runs down; a line of writing is 100 high. A `line` has corners at its points,
# a `curve` passes smoothly through them, and a `ring` is a closed curve. Strokes that share a
# point stay joined there. `weight` is how often a form is drawn, relative to the letter's others.
letters:
  - character: 𐤀
    name: alef
    spellings: [aleph, alep, alaph, alap, alif, א, 𐡀]
    forms:
      - name: angle across a leaning stem
        centuries: [9, 8]
        strokes: ["line 18,8 50,100", "line 62,6 2,58 72,36"]
      - name: angle across an upright stem
        centuries: [9, 8]
        strokes: ["line 32,0 34,100", "line 68,20 0,46 70,56"]
      - name: fork with a tail
        centuries: [9, 8]
        strokes: ["line 14,18 48,100", "line 4,66 28,50 70,36", "line 22,38 60,6"]
      - name: small high angle
        centuries: [8]
        strokes: ["line 30,0 36,100", "line 58,12 4,38 64,42"]
      - name: two bars
        centuries: [8, 7]
        weight: 0.6
        strokes: ["line 36,0 28,100", "line 0,54 32,52 68,58", "line 33,32 68,28"]
      - name: star
        centuries: [7]
        weight: 0.6
        strokes: ["line 32,6 36,96", "line 0,50 34,48 72,48", "line 34,48 62,16"]

  - character: 𐤁
    name: bet
    spellings: [beth, beit, bayt, ב, 𐡁]
    forms:
      - name: triangular head, angular foot
        centuries: [9, 8]
        strokes: ["line 50,42 8,38 48,0 50,42 54,78 0,96"]
      - name: triangular head, curved foot
        centuries: [9, 8]
        strokes: ["line 56,42 12,40 48,0", "curve 48,0 56,42 48,76 24,94 0,98"]
      - name: round head, flat foot
        centuries: [9, 8]
        strokes: ["curve 54,44 26,46 12,32 26,8 50,4", "line 50,4 54,44 56,82", "curve 56,82 30,92 0,90"]
      - name: round throughout
        centuries: [8]
        strokes: ["curve 56,44 28,50 10,32 24,6 48,6 62,36 54,70 30,92 4,94"]
      - name: large head, short tail
        centuries: [8]
        weight: 0.7
        strokes: ["curve 58,46 28,54 4,40 14,10 44,2", "curve 44,2 62,22 58,46 46,72 18,88"]
      - name: wide head, short neck
        centuries: [8]
        weight: 0.7
        strokes: ["line 60,44 2,42 52,4 60,44 62,76 0,84"]
      - name: open head
        centuries: [7]
        weight: 0.4
        strokes: ["line 16,4 12,36 52,36", "line 52,0 52,36 56,84 0,94"]

  - character: 𐤂
    name: gimel
    spellings: [gimmel, gamal, giml, gaml, ג, 𐡂]
    forms:
      - name: short arm, leaning stem
        centuries: [9, 8]
        strokes: ["line 0,30 36,2 54,92"]
      - name: level arm
        centuries: [9]
        strokes: ["line 0,14 48,4 44,90"]
      - name: gable
        centuries: [8, 7]
        strokes: ["line 0,62 28,4 60,86"]
      - name: long arm, stem swept back
        centuries: [9, 8]
        weight: 0.5
        strokes: ["line 0,14 66,8 26,84"]
      - name: arm below the top
        centuries: [7]
        weight: 0.4
        strokes: ["line 24,0 33,24 60,86", "line 33,24 0,80"]

  - character: 𐤃
    name: dalet
    spellings: [daleth, dalath, dalat, daled, delt, ד, 𐡃]
    forms:
      - name: triangle
        centuries: [9]
        strokes: ["line 0,54 36,2 58,54 0,54"]
      - name: triangle with a stub
        centuries: [9, 8]
        strokes: ["line 52,48 0,46 42,2 52,48 56,68"]
      - name: short stem
        centuries: [8, 7]
        strokes: ["line 48,42 0,32 46,2 48,42 50,70"]
      - name: small head, upright stem
        centuries: [8]
        weight: 0.7
        strokes: ["line 42,34 0,22 42,2 42,34 42,64"]
      - name: round head, short stem
        centuries: [8]
        strokes: ["curve 50,44 20,46 2,36 16,12 42,2", "line 42,2 50,44 56,68"]
      - name: large head, stem as long again
        centuries: [8]
        strokes: ["line 58,44 0,34 54,2 58,44 60,80"]
      - name: open head
        centuries: [7]
        weight: 0.4
        strokes: ["line 14,2 2,36 46,36", "line 48,0 46,36 44,66"]

  - character: 𐤄
    name: he
    spellings: [hey, heh, hei, hay, ה, 𐡄]
    forms:
      - name: three falling bars
        centuries: [9, 8]
        strokes: ["line 0,20 44,2 49,26 54,50 64,100", "line 49,26 4,44", "line 54,50 10,68"]
      - name: three level bars
        centuries: [9]
        strokes: ["line 0,8 52,4 52,30 52,56 52,98", "line 52,30 2,34", "line 52,56 4,60"]
      - name: steep bars on a leaning stem
        centuries: [8]
        strokes: ["line 0,32 32,0 43,22 54,44 78,94", "line 43,22 10,54", "line 54,44 22,76"]
      - name: curved back
        centuries: [9, 8]
        strokes: ["curve 0,18 26,4 48,20 62,46 66,72 56,98", "line 48,20 10,40", "line 62,46 24,62"]
      - name: two bars
        centuries: [8, 7]
        weight: 0.5
        strokes: ["line 0,24 42,2 50,34 64,92", "line 50,34 8,56"]
      - name: bar hanging from the top
        centuries: [7]
        weight: 0.3
        strokes: ["line 0,20 30,12 52,6 68,88", "line 30,12 20,62"]

  - character: 𐤅
    name: waw
    spellings: [vav, wav, vau, waaw, ו, 𐡅]
    forms:
      - name: cup on a stem
        centuries: [9]
        strokes: ["curve 0,2 6,24 24,34 42,24 48,0", "line 24,34 26,100"]
      - name: square cup at the left
        centuries: [9, 8]
        strokes: ["line 2,4 2,36 40,36", "line 40,0 40,36 44,100"]
      - name: round cup at the left
        centuries: [8]
        strokes: ["curve 4,2 2,22 14,36 38,32", "line 38,0 38,32 44,100"]
      - name: cup on a shoulder
        centuries: [8]
        weight: 0.7
        strokes: ["line 4,0 0,32 22,36 36,42 38,100", "line 22,36 34,4"]
      - name: fork
        centuries: [9]
        weight: 0.5
        strokes: ["line 0,2 22,36 46,0", "line 22,36 24,100"]
      - name: hook
        centuries: [7]
        weight: 0.3
        strokes: ["line 0,4 4,18 34,16 38,96"]

  - character: 𐤆
    name: zayin
    spellings: [zain, zayn, zai, zay, ז, 𐡆]
    forms:
      - name: two bars and a post
        centuries: [9]
        strokes: ["line 0,6 30,4 60,2", "line 30,4 30,58", "line 0,60 30,58 62,56"]
      - name: two bars and a slanting post
        centuries: [9, 8]
        strokes: ["line 0,12 40,4 56,0", "line 40,4 24,58", "line 4,64 24,58 64,50"]
      - name: Z
        centuries: [8, 7]
        strokes: ["line 0,8 52,2 8,58 64,52"]
      - name: tall, with rising bars
        centuries: [9, 8]
        weight: 0.7
        strokes: ["line 0,18 34,4 46,0", "line 34,4 32,62", "line 10,76 32,62 62,48"]
      - name: stepped Z
        centuries: [8, 7]
        weight: 0.6
        strokes: ["line 0,6 36,4 26,46 68,46"]

  - character: 𐤇
    name: het
    spellings: [heth, chet, cheth, khet, kheth, hhet, ח, 𐡇]
    forms:
      - name: ladder of three rungs
        centuries: [9, 8]
        weight: 1.5
        strokes: ["line 2,2 3,24 4,50 5,76 6,100", "line 44,0 45,18 46,44 47,70 48,96",
                  "line 3,24 45,18", "line 4,50 46,44", "line 5,76 47,70"]
      - name: box
        centuries: [9]
        weight: 0.6
        strokes: ["line 0,8 48,2 49,44 50,86 2,92 1,50 0,8", "line 1,50 49,44"]
      - name: ladder of two rungs
        centuries: [9, 8]
        strokes: ["line 0,0 2,34 4,64 6,90", "line 44,4 46,28 48,58 50,100",
                  "line 2,34 46,28", "line 4,64 48,58"]
      - name: one rung
        centuries: [7]
        weight: 0.4
        strokes: ["line 0,2 1,34 2,88", "line 48,0 48,26 50,88", "line 1,34 48,26"]

  - character: 𐤈
    name: tet
    spellings: [teth, tett, teit, ט, 𐡈]
    forms:
      - name: upright cross in a ring
        centuries: [9, 8]
        strokes: ["ring 34,2 58,14 68,40 58,66 34,78 10,66 0,40 10,14", "line 34,2 34,78", "line 0,40 68,40"]
      - name: saltire in an oval
        centuries: [9, 8]
        strokes: ["ring 40,0 60,14 60,46 48,74 22,86 2,70 2,40 14,14", "line 14,14 48,74", "line 60,14 2,70"]
      - name: cross in a narrow oval
        centuries: [8]
        strokes: ["ring 36,0 52,18 50,50 38,76 18,90 2,72 2,40 16,12", "line 36,0 18,90", "line 2,40 50,50"]
      - name: one bar in an oval
        centuries: [8]
        strokes: ["ring 36,0 56,14 60,44 48,72 24,84 4,70 0,40 12,12", "line 0,40 60,44"]
      - name: open top
        centuries: [7]
        weight: 0.5
        strokes: ["curve 24,0 4,30 6,64 30,80 56,64 62,30", "line 62,30 28,44"]

  - character: 𐤉
    name: yod
    spellings: [yodh, yud, yudh, jod, jodh, iod, י, 𐡉]
    forms:
      - name: angular
        centuries: [9, 8]
        strokes: ["line 2,10 40,2 38,30 36,64 70,54", "line 38,30 0,38"]
      - name: leaning back
        centuries: [9, 8]
        strokes: ["line 0,14 32,2 37,28 44,66 72,50", "line 37,28 4,42"]
      - name: rounded
        centuries: [9, 8]
        strokes: ["curve 6,12 28,2 44,12 36,36 32,60", "curve 32,60 50,62 70,52", "line 36,36 0,38"]
      - name: Z with a bar
        centuries: [8, 7]
        strokes: ["line 6,6 50,4 36,32 22,62 68,58", "line 36,32 0,32"]

  - character: 𐤊
    name: kaf
    spellings: [kaph, kap, khaf, caph, כ, ך, 𐡊]
    forms:
      - name: two fingers from one point
        centuries: [9, 8]
        strokes: ["curve 62,0 50,42 34,76 12,100", "line 26,6 50,42 4,32"]
      - name: forked arm
        centuries: [9, 8]
        strokes: ["curve 64,2 52,42 34,76 14,100", "line 52,42 28,28 18,8", "line 28,28 0,42"]
      - name: wedge at the left
        centuries: [8]
        strokes: ["line 52,0 47,28 34,100", "line 47,28 6,10", "line 47,28 2,42"]
      - name: arm with a tick
        centuries: [8, 7]
        strokes: ["line 54,0 48,28 32,100", "line 48,28 10,24", "line 16,6 10,24 0,40"]
      - name: one arm
        centuries: [7]
        weight: 0.4
        strokes: ["line 50,0 38,42 18,100", "line 38,42 4,14"]

  - character: 𐤋
    name: lamed
    spellings: [lamedh, lamadh, lamad, lamd, ל, 𐡋]
    forms:
      - name: round hook
        centuries: [9, 8]
        strokes: ["curve 44,0 20,32 2,68 14,88 36,84 50,66"]
      - name: sharp hook
        centuries: [9, 8, 7]
        strokes: ["line 50,0 0,76", "curve 0,76 24,82 48,72"]
      - name: curled
        centuries: [9, 8]
        weight: 0.7
        strokes: ["curve 40,0 16,36 2,72 14,92 36,82 40,58"]
      - name: nearly closed
        centuries: [9, 8]
        weight: 0.5
        strokes: ["curve 44,0 20,34 2,72 12,90 34,76 42,50"]
      - name: long rising foot
        centuries: [8]
        weight: 0.7
        strokes: ["curve 52,0 24,26 2,62", "curve 2,62 14,72 40,64 64,52"]
      - name: bowed back
        centuries: [8]
        weight: 0.7
        strokes: ["curve 54,2 26,14 4,48 6,74 30,80 56,68"]
      - name: wide and low
        centuries: [8]
        weight: 0.7
        strokes: ["curve 58,0 26,12 2,42 10,60", "curve 10,60 44,52 80,38"]
      - name: right angle
        centuries: [7]
        weight: 0.5
        strokes: ["line 22,0 0,76 46,74"]

  - character: 𐤌
    name: mem
    spellings: [mim, meem, מ, ם, 𐡌]
    forms:
      - name: zigzag and a curved tail
        centuries: [9, 8]
        strokes: ["line 10,2 0,28 30,10 30,32 60,10", "curve 60,10 54,48 36,80 10,100"]
      - name: falling zigzag
        centuries: [9, 8]
        strokes: ["line 22,0 4,22 38,14 26,38 62,28", "curve 62,28 54,58 32,84 2,100"]
      - name: level zigzag and a straight tail
        centuries: [8]
        strokes: ["line 0,4 10,28 24,8 38,28 58,2", "line 58,2 48,52 30,100"]
      - name: two cups
        centuries: [8]
        strokes: ["curve 6,2 2,22 16,28 30,8", "curve 30,8 32,30 46,34 60,14", "curve 60,14 58,52 42,82 16,100"]
      - name: small head on a long tail
        centuries: [8]
        weight: 1.5
        strokes: ["line 12,0 8,16 30,8 30,24 54,14", "curve 54,14 50,50 34,80 8,100"]
      - name: comb on a bowed tail
        centuries: [9, 8]
        strokes: ["line 24,0 8,22 28,32 54,36", "line 44,8 28,32", "curve 62,20 54,36 50,66 30,88 2,100"]
      - name: steep zigzag over a swept tail
        centuries: [9, 8]
        weight: 1.5
        strokes: ["line 40,0 26,18 50,14 44,32 72,30", "curve 72,30 68,58 42,84 0,100"]
      - name: tight zigzag on a bowed tail
        centuries: [9, 8]
        strokes: ["line 22,0 12,14 30,12 28,26 50,24", "curve 50,24 50,58 34,86 6,100"]
      - name: crossed bar
        centuries: [7]
        weight: 0.5
        strokes: ["line 4,4 2,28 54,28", "line 30,0 26,46", "curve 56,4 54,28 48,68 34,100"]

  - character: 𐤍
    name: nun
    spellings: [noon, nuun, נ, ן, 𐡍]
    forms:
      - name: step and a curved tail
        centuries: [9, 8]
        strokes: ["line 22,0 8,34 44,24", "curve 44,24 36,58 20,84 0,100"]
      - name: lightning
        centuries: [9, 8]
        strokes: ["line 34,0 10,28 42,40 0,100"]
      - name: cup and a tail
        centuries: [8]
        strokes: ["curve 12,0 6,24 20,32 40,16", "curve 40,16 38,54 24,84 4,100"]
      - name: narrow step over a swept tail
        centuries: [9, 8]
        strokes: ["line 52,0 28,28 56,38", "curve 56,38 34,70 0,100"]
      - name: upright step
        centuries: [8, 7]
        strokes: ["line 6,0 2,38 34,32 30,100"]

  - character: 𐤎
    name: samekh
    spellings: [samech, samek, semkath, semkat, samk, ס, 𐡎]
    forms:
      - name: three bars across a post
        centuries: [9, 8]
        weight: 1.5
        strokes: ["line 28,0 28,100", "line 0,10 56,8", "line 0,32 56,30", "line 2,54 54,52"]
      - name: three bars, post from the top one
        centuries: [9, 8]
        strokes: ["line 26,4 32,100", "line 0,8 26,4 52,0", "line 2,28 54,22", "line 4,50 56,42"]
      - name: three bars above a post
        centuries: [8]
        strokes: ["line 0,4 54,2", "line 2,26 54,24", "line 2,48 28,47 54,46", "line 28,47 28,100"]
      - name: zigzag head
        centuries: [7]
        weight: 0.5
        strokes: ["line 2,6 44,2 8,28 50,24 14,50 52,46", "curve 52,46 44,76 26,100"]

  - character: 𐤏
    name: ayin
    spellings: [ain, ayn, ajin, ע, 𐡏]
    forms:
      - name: circle
        centuries: [9, 8]
        weight: 2
        strokes: ["ring 24,0 41,7 48,24 41,41 24,48 7,41 0,24 7,7"]
      - name: oval
        centuries: [9, 8]
        strokes: ["ring 26,0 44,16 38,44 16,54 0,38 6,10"]
      - name: open top
        centuries: [7]
        weight: 0.5
        strokes: ["curve 8,0 0,24 10,44 32,46 46,26 42,2"]

  - character: 𐤐
    name: pe
    spellings: [peh, pey, pei, fe, פ, ף, 𐡐]
    forms:
      - name: crook
        centuries: [9, 8]
        strokes: ["curve 6,22 20,4 42,6 48,34 32,72 4,100"]
      - name: sharp hook, swept tail
        centuries: [9, 8]
        strokes: ["line 10,20 48,2", "curve 48,2 48,32 28,70 0,100"]
      - name: shallow arc
        centuries: [9]
        weight: 0.6
        strokes: ["curve 12,2 36,12 44,40 30,74 2,96"]
      - name: hook on an upright tail
        centuries: [8, 7]
        weight: 0.6
        strokes: ["curve 0,24 10,6 30,4 40,30 36,70 22,100"]

  - character: 𐤑
    name: tsade
    spellings: [tsadi, tsadik, tsadhe, tsadeh, tzadi, tzade, tzadik, tzaddi, tsaddi, sadhe, sade,
                sadeh, zade, צ, ץ, 𐡑]
    forms:
      - name: zigzag on a stem
        centuries: [9, 8]
        strokes: ["line 0,0 4,30 12,100", "line 4,30 34,14 34,44 66,26"]
      - name: step on a stem
        centuries: [9]
        strokes: ["line 2,0 3,32 4,96", "line 3,32 34,28 28,54 66,48"]
      - name: wave on a stem
        centuries: [8]
        strokes: ["line 0,2 6,36 16,100", "curve 6,36 24,18 38,38 54,32 62,8"]
      - name: hook on a stem
        centuries: [7]
        weight: 0.5
        strokes: ["line 2,0 2,34 4,100", "line 2,34 30,16 54,44"]

  - character: 𐤒
    name: qof
    spellings: [qoph, qop, quf, kuf, kof, koph, ק, 𐡒]
    forms:
      - name: stem through a ring
        centuries: [9, 8]
        strokes: ["ring 26,0 46,8 52,24 44,40 26,46 8,40 0,24 6,8", "line 26,0 26,46 28,100"]
      - name: stem through a wide oval
        centuries: [9, 8]
        strokes: ["ring 30,2 54,6 62,20 52,34 31,38 8,36 0,22 8,8", "line 30,2 31,38 36,100"]
      - name: ring on a stem
        centuries: [9]
        weight: 0.5
        strokes: ["ring 24,0 46,12 44,32 24,42 4,32 2,12", "line 24,42 26,100"]
      - name: two loops
        centuries: [8, 7]
        weight: 0.7
        strokes: ["curve 22,38 2,30 6,10 28,8", "curve 28,8 50,2 60,20 46,36 30,38", "line 28,8 30,38 32,100"]

  - character: 𐤓
    name: resh
    spellings: [res, rish, reish, rosh, ר, 𐡓]
    forms:
      - name: triangular head
        centuries: [9, 8]
        strokes: ["line 42,40 0,34 38,0 42,40 48,100"]
      - name: round head
        centuries: [9, 8]
        strokes: ["curve 40,38 16,40 2,26 14,6 36,2", "line 36,2 40,38 46,100"]
      - name: small head, leaning stem
        centuries: [8]
        strokes: ["line 34,34 0,40 22,0 34,34 54,100"]
      - name: stem swept back
        centuries: [8]
        weight: 0.6
        strokes: ["line 44,36 2,28 44,2", "line 44,2 44,36 34,100"]
      - name: open head
        centuries: [7]
        weight: 0.4
        strokes: ["line 4,2 4,28 38,28", "line 38,0 38,28 42,100"]

  - character: 𐤔
    name: shin
    spellings: [sin, sheen, schin, ש, 𐡔]
    forms:
      - name: wide W
        centuries: [9, 8]
        strokes: ["line 0,4 20,56 38,12 56,56 78,2"]
      - name: tall W
        centuries: [9, 8]
        strokes: ["line 0,2 10,64 32,6 42,64 68,2"]
      - name: W with a low middle
        centuries: [8]
        strokes: ["line 0,2 16,60 36,26 52,60 74,0"]
      - name: trident
        centuries: [7]
        weight: 0.5
        strokes: ["line 0,4 16,36 30,62 70,4", "line 16,36 38,2"]

  - character: 𐤕
    name: taw
    spellings: [tav, tau, taf, tow, ת, 𐡕]
    forms:
      - name: saltire
        centuries: [9]
        weight: 0.7
        strokes: ["line 2,4 56,64", "line 58,2 0,66"]
      - name: even cross
        centuries: [9]
        weight: 0.5
        strokes: ["line 32,0 28,70", "line 0,34 62,32"]
      - name: long leaning stem
        centuries: [9, 8]
        weight: 1.5
        strokes: ["line 46,0 2,100", "line 10,22 60,42"]
      - name: long stem, rising bar
        centuries: [8]
        strokes: ["line 32,0 12,100", "line 0,38 56,28"]
      - name: bar hooked down
        centuries: [7]
        weight: 0.4
        strokes: ["line 22,0 16,32 2,100", "line 16,32 44,32 48,58"]

dividers:
  - {name: dot, centuries: [9, 8, 7], weight: 2, strokes: ["line 0,0 2,4"]}
  - {name: stroke, centuries: [9, 8], strokes: ["line 2,0 0,44"]}
  - {name: two dots, centuries: [9], weight: 0.5, strokes: ["line 0,0 0,3", "line 0,32 0,35"]}
