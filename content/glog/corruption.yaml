# Every school shares the first three rows, and has a fourth of its own.
_shared_rows:
  - &trauma
    text: Take {{ mishap.trauma }} trauma.
    trauma: 1d6
  - &mutation
    text: Gain a random [[table:mutations|mutation]].
    mutation: true
  - &doom
    text: Suffer your next doom.
    doom: true

_corruption: &corruption
  roll: d4
  row: mishap

tables:
  - name: Enchanter corruption
    <<: *corruption
    rows:
      - *trauma
      - *mutation
      - *doom
      - text: >-
          For {{ mishap.lasts }}, obey whoever present has the highest Charisma, as if under
          [[spell:dominate]].
        lasts: 1d6 days
        spell: dominate

  - name: Cthonomancer corruption
    <<: *corruption
    rows:
      - *trauma
      - *mutation
      - *doom
      - text: >-
          For {{ mishap.lasts }}, the sky appals you. Under it, you must save each round to do
          anything but seek a roof.
        lasts: 1d6 days

  - name: Biomancer corruption
    <<: *corruption
    rows:
      - *trauma
      - *mutation
      - *doom
      - text: >-
          For {{ mishap.lasts }}, your flesh will not close. Neither rest nor [[spell:knit]]
          heals you.
        lasts: 1d6 days
        spell: knit

  - name: Cosmomancer corruption
    <<: *corruption
    rows:
      - *trauma
      - *mutation
      - *doom
      - text: >-
          For {{ mishap.lasts }}, you keep the moon's hours. While the sun is up you have no
          voice, and cannot cast.
        lasts: 1d6 days

  - name: Mutations
    roll: d20
    row: mishap
    rows:
      - "**Antlers.** No helmet fits, and you cannot run indoors. They gore for 1d6 damage."
      - "**Owl's eyes.** You see by starlight, and are blind at noon."
      - "**Glass belly.** Anyone may see what you ate, and whether it was poisoned."
      - "**Backward feet.** Trackers go the wrong way. So do you, on ladders: climb at half speed."
      - "**Spare mouth.** It is in your palm, and speaks up whenever you lie."
      - "**Hollow bones.** Falls deal you half damage; clubs and fists deal double."
      - "**Tail.** It can hold a lantern, and gives away your every mood."
      - "**Cold blood.** You eat once a week. In the cold you always lose initiative."
      - "**Crab's claw.** One hand can snip rope, and can never again hold a pen or a bow."
      - "**Moss.** Lying still outdoors, you pass for a log. Drink double, or it browns."
      - "**Late shadow.** It does what you did a round ago. Dogs and priests dislike you."
      - "**Eyestalks.** You can look around corners. A surprise pulls them in for a round."
      - "**Iron hunger.** You must eat a nail a day, and can chew through a bar in an hour."
      - "**Frog's tongue.** It snatches small things from 10' away, and flies without asking."
      - "**Tallow flesh.** Fire deals you double damage. Warmed, your face can be remoulded."
      - "**Hive.** Bees live in your chest. They sting whoever grabs you, for any reason."
      - "**Bell voice.** You can be heard a mile off, and cannot whisper, even to cast."
      - "**Dwindling.** You shrink to half your height, and can carry half as much."
      - "**Ink blood.** Spilt, it spells out what you were thinking."
      - "**Second heart.** The next time that a wound kills you, get up without it."

  - name: Scroll mishaps
    roll: d6
    row: mishap
    rows:
      - text: The spell takes the wrong target, of the referee's choosing.
      - text: The spell goes off {{ mishap.lasts }} late.
        lasts: 1d6 rounds
      - text: The scroll burns to ash, and you take 1d6 damage.
      - text: You understand it for a moment. Take {{ mishap.trauma }} trauma.
        trauma: 1d4
      - text: The words stick. You can say nothing else for {{ mishap.lasts }}.
        lasts: 1d6 hours
      - text: You also cast [[spell:summon_ix]] at its lowest step. The Ix has its own orders.
        spell: summon_ix
