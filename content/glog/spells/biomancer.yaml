spells:
  - name: Borrowed Organ
    school: biomancer
    range: touch
    target: a willing creature
    duration: 1 hour
    text: The target grows one part of a beast that you have tasted.
    steps:
      - {sum: 2, text: "A sense: a hound's nose, an owl's eyes."}
      - {sum: 8, text: "A limb: a gecko's feet, an otter's tail."}
      - {sum: 14, text: "A gland: silk, ink or venom."}
      - {sum: 20, text: The whole beast.}

  - name: Bramble
    school: biomancer
    range: 50'
    target: a 10' patch per die
    duration: until cut or burnt
    text: Throw a seed. It does ten years' growing in a breath.
    steps:
      - {sum: 2, text: Crossing is at half speed.}
      - {sum: 8, text: Crossing also deals 1d6 damage.}
      - {sum: 14, text: It parts for your friends.}

  - name: Bud
    school: biomancer
    range: self
    duration: 1 hour
    text: >-
      Give up any of your hit points but the last. A piece of you walks off with them, and you
      see what it sees. Eat it to get them back.
    steps:
      - {sum: 2, text: An eye on legs.}
      - {sum: 8, text: A hand that can fetch and unlatch.}
      - {sum: 14, text: A twin that can talk and fight.}
      - {sum: 20, text: You can cast through it.}

  - name: Canker
    school: biomancer
    range: touch
    target: a living creature
    damage: dice
    rounds: half_sum
    save: negates
    text: The target rots, taking the damage at the start of each of its turns.
    steps:
      - {sum: 2, text: Any healing ends it.}
      - {sum: 8, text: The target cannot be healed.}
      - {sum: 14, text: Whoever else touches it must save or catch it.}

  - name: Knit
    school: biomancer
    range: touch
    target: a living creature
    healing: sum
    text: Flesh crawls shut. The patient must eat a meal before Knit will work on it again.
    steps:
      - {sum: 2, text: Bleeding stops.}
      - {sum: 8, text: Broken bones set.}
      - {sum: 14, text: Poison and disease are sweated out.}
      - {sum: 20, text: A lost limb grows back.}

  - name: Torpor
    school: biomancer
    range: touch
    target: one willing or dying
    text: >-
      The target seems dead and needs no air. Bleeding and poison wait until it wakes, at a
      time that you name.
    steps:
      - {sum: 2, text: Up to an hour.}
      - {sum: 8, text: Up to a week.}
      - {sum: 14, text: Up to a year.}
      - {sum: 20, text: Up to a century.}
