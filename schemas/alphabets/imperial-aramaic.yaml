# The 22 letters of Imperial Aramaic in ink, of the 6th to the 4th century BCE, as at Elephantine.
# old-aramaic.yaml explains the strokes.
letters:
  - character: 𐡀
    name: alef
    spellings: [aleph, alep, alaph, alap, alif, א, 𐤀]
    forms:
      - name: oblique with two arms
        strokes: ["line 16,14 40,46 70,84", "line 72,8 40,46", "curve 28,30 14,52 0,60"]
      - name: star
        strokes: ["line 26,6 34,48 46,86", "line 0,52 34,48 72,56", "line 34,48 64,12"]
      - name: like N
        strokes: ["line 0,70 14,20 58,80 72,8"]

  - character: 𐡁
    name: bet
    spellings: [beth, beit, bayt, ב, 𐤁]
    forms:
      - name: cupped head, sweeping foot
        strokes: ["curve 14,4 22,26 52,20 62,2", "curve 62,2 62,46 40,76 0,88"]
      - name: cupped head, flat foot
        strokes: ["line 12,4 14,28 56,24", "line 56,2 56,24 54,80 0,84"]

  - character: 𐡂
    name: gimel
    spellings: [gimmel, gamal, giml, gaml, ג, 𐤂]
    forms:
      - name: peak
        strokes: ["line 0,70 42,8", "curve 38,0 42,8 54,50 76,84"]
      - name: short left leg
        strokes: ["line 4,62 36,28", "line 26,0 36,28 58,88"]

  - character: 𐡃
    name: dalet
    spellings: [daleth, dalath, dalat, daled, delt, ד, 𐤃]
    forms:
      - name: cupped head, short stem
        strokes: ["curve 4,4 10,28 46,24", "line 50,0 46,24 36,84"]
      - name: ticked head
        strokes: ["line 6,6 14,24 46,20", "curve 48,2 46,20 42,56 30,76"]

  - character: 𐡄
    name: he
    spellings: [hey, heh, hei, hay, ה, 𐤄]
    forms:
      - name: roof and two legs
        strokes: ["curve 0,30 30,12 56,10", "curve 56,10 68,42 66,84", "line 34,12 22,72"]
      - name: hanging tick
        strokes: ["line 0,22 60,12 62,82", "line 30,18 10,56"]

  - character: 𐡅
    name: waw
    spellings: [vav, wav, vau, waaw, ו, 𐤅]
    forms:
      - name: small head
        strokes: ["curve 0,10 22,6 34,24 28,90"]
      - name: bowed stroke
        strokes: ["curve 4,4 24,22 26,56 14,88"]

  - character: 𐡆
    name: zayin
    spellings: [zain, zayn, zai, zay, ז, 𐤆]
    forms:
      - name: upright stroke
        strokes: ["line 4,8 0,76"]
      - name: wavering stroke
        strokes: ["curve 2,8 10,30 2,54 6,74"]

  - character: 𐡇
    name: het
    spellings: [heth, chet, cheth, khet, kheth, hhet, ח, 𐤇]
    forms:
      - name: bar between two legs
        strokes: ["line 6,2 8,22 2,80", "line 8,22 56,18", "line 58,2 56,18 58,82"]
      - name: sagging bar
        strokes: ["curve 2,4 10,40 0,80", "curve 8,22 30,28 56,8", "curve 56,8 62,44 54,80"]

  - character: 𐡈
    name: tet
    spellings: [teth, tett, teit, ט, 𐤈]
    forms:
      - name: open bowl curling in
        strokes: ["curve 20,0 2,44 20,82 56,68 66,28 46,22 34,42"]
      - name: open bowl with a tick
        strokes: ["curve 12,0 2,50 28,82 62,56 62,20", "line 62,20 36,40"]

  - character: 𐡉
    name: yod
    spellings: [yodh, yud, yudh, jod, jodh, iod, י, 𐤉]
    forms:
      - name: small peak
        strokes: ["line 0,42 22,14 44,46"]
      - name: hook with a tick
        strokes: ["curve 8,14 32,14 36,44", "line 22,22 4,42"]

  - character: 𐡊
    name: kaf
    spellings: [kaph, kap, khaf, caph, כ, ך, 𐤊]
    forms:
      - name: forked head, long tail
        strokes: ["curve 4,4 16,28 46,24", "curve 52,0 46,24 40,76 16,118"]
      - name: ticked head, long stem
        strokes: ["line 4,8 42,34", "line 52,0 42,34 24,116"]

  - character: 𐡋
    name: lamed
    spellings: [lamedh, lamadh, lamad, lamd, ל, 𐤋]
    forms:
      - name: tall, with a hook
        strokes: ["curve 22,-44 6,6 6,36 34,42 42,58"]
      - name: tall, curved foot
        strokes: ["curve 24,-44 4,10 14,38 44,36"]

  - character: 𐡌
    name: mem
    spellings: [mim, meem, מ, ם, 𐤌]
    forms:
      - name: crossed head, long right leg
        strokes: ["curve 0,20 28,28 60,12", "curve 60,12 64,56 46,104", "line 34,-2 14,62"]
      - name: waved head
        strokes: ["curve 2,6 10,28 34,24 58,12", "curve 58,12 60,60 36,100", "line 32,0 24,52"]

  - character: 𐡍
    name: nun
    spellings: [noon, nuun, נ, ן, 𐤍]
    forms:
      - name: long, with a bend
        strokes: ["curve 22,0 8,26 24,40 22,76 6,116"]
      - name: nearly straight
        strokes: ["curve 14,0 10,24 20,60 14,116"]

  - character: 𐡎
    name: samekh
    spellings: [samech, samek, semkath, semkat, samk, ס, 𐤎]
    forms:
      - name: stepped head
        strokes: ["line 4,16 44,4 26,32", "curve 26,32 60,30 60,62 20,94"]
      - name: waved head
        strokes: ["line 2,6 14,24 32,8 44,24 60,10", "curve 60,10 60,56 22,88"]

  - character: 𐡏
    name: ayin
    spellings: [ain, ayn, ajin, ע, 𐤏]
    forms:
      - name: cup
        strokes: ["curve 2,10 10,42 32,46 48,8"]
      - name: fork with a tail
        strokes: ["line 2,10 28,40", "curve 52,6 28,40 12,58"]

  - character: 𐡐
    name: pe
    spellings: [peh, pey, pei, fe, פ, ף, 𐤐]
    forms:
      - name: crook
        strokes: ["curve 4,26 24,6 48,18 44,64 8,104"]
      - name: small head, long back
        strokes: ["curve 10,20 30,4 44,26 36,70 0,96"]

  - character: 𐡑
    name: tsade
    spellings: [tsadi, tsadik, tsadhe, tsadeh, tzadi, tzade, tzadik, tzaddi, tsaddi, sadhe, sade,
                sadeh, zade, צ, ץ, 𐤑]
    forms:
      - name: stem with a hooked arm
        strokes: ["line 8,0 10,26 4,104", "curve 10,26 36,34 54,10", "line 54,10 58,38"]
      - name: stem with a peaked arm
        strokes: ["line 6,0 8,34 6,104", "line 8,34 36,14 60,40"]

  - character: 𐡒
    name: qof
    spellings: [qoph, qop, quf, kuf, kof, koph, ק, 𐤒]
    forms:
      - name: stem and open bowl
        strokes: ["line 18,14 14,96", "curve 0,14 18,14 54,8 62,30 34,52"]
      - name: ticked head
        strokes: ["line 2,4 12,24", "line 22,22 18,92", "curve 12,24 22,22 56,12 60,38 38,50"]

  - character: 𐡓
    name: resh
    spellings: [res, rish, reish, rosh, ר, 𐤓]
    forms:
      - name: small cup, straight stem
        strokes: ["curve 4,6 14,26 42,18", "line 44,0 42,18 40,92"]
      - name: notched head
        strokes: ["line 6,4 16,20 40,14", "curve 40,2 40,14 42,50 34,88"]

  - character: 𐡔
    name: shin
    spellings: [sin, sheen, schin, ש, 𐤔]
    forms:
      - name: three prongs
        strokes: ["line 4,4 16,46 28,72", "curve 28,72 56,48 74,6", "line 42,6 16,46"]
      - name: rounded
        strokes: ["curve 2,6 12,58 36,70 62,46 74,8", "line 40,10 28,66"]

  - character: 𐡕
    name: taw
    spellings: [tav, tau, taf, tow, ת, 𐤕]
    forms:
      - name: long left leg
        strokes: ["curve 16,0 18,30 14,76 0,106", "curve 18,30 44,20 54,36 54,68"]
      - name: hooked shoulder
        strokes: ["line 18,-4 16,34 4,104", "line 16,34 48,30 52,66"]
