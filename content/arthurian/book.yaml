chapters:
  - {id: forest, name: Into the Forest, file: chapters/forest.md}
  - {id: first_quest, name: Your First Quest, file: chapters/first_quest.md, new_page: true}
  - id: box
    name: In the Box
    text: Print the pack once for each character, and everything else once.
    new_page: true
    columns: 1
    entries: decks + pieces
    show: faces
  - {id: characters, name: Stats and Tests, file: chapters/tests.md}
  - {id: turn, name: The Turn, file: chapters/turn.md}
  - {id: fights, name: Fights, file: chapters/fights.md}
  - {id: pack, name: The Pack, file: chapters/pack.md, new_page: true}
  - {id: example, name: First Blood, file: chapters/example.md}
  - id: fortunes
    name: The Diamonds
    columns: 1
    entries: fortunes
    show: table
    fields: [rank, when, text]
  - id: injuries
    name: The Clubs
    text: |
      ![[injury:ringing_skull]]{face width=29mm} ![[injury:gouged_eye]]{face width=29mm} ![[injury:slit_throat]]{face width=29mm} ![[injury:run_through]]{face width=29mm}

      Each injury takes its *hearts lost* at once, and its *bleeding* at the end of every turn until it is bound.
    columns: 1
    entries: injuries
    show: table
    fields: [rank, loss, bleed, penalties, text, caused_by]
  - {id: honour, name: Jousts and Duels, file: chapters/honour.md, new_page: true}
  - {id: armoury, name: The Armoury, file: chapters/armoury.md, entries: weapons}
  - {id: warbands, name: Raising a Warband, file: chapters/warbands.md}
  - id: callings
    name: Callings
    text: >-
      A calling says what manner of being a character is. Each has a gift and a burden, and sets
      the diamonds that a retainer is dealt.
    entries: factions
  - id: abilities
    name: Abilities
    text: >-
      Abilities push a character towards one way of fighting: from the saddle, blade to blade,
      out of the greenwood, or at someone else's side. Mix the styles as you like.
    entries: abilities
  - id: spells
    name: Spells
    text: >-
      Anyone may learn a spell, but it takes Education to make it work and will to pay for it.
      See [[rule:cast]].
    entries: spells
  - {id: quests, name: Three Quests, file: chapters/quests.md, entries: quests, new_page: true}
  - {id: made_to_order, name: Quests Made to Order, file: chapters/made_to_order.md, new_page: true}
  - id: white_hart
    name: The Company of the White Hart
    text: '{{ warbands["white_hart"].text }}'
    entries: warbands["white_hart"].members
    columns: 1
    new_page: true
  - id: castle_dolorous
    name: The Household of Castle Dolorous
    text: '{{ warbands["castle_dolorous"].text }}'
    entries: warbands["castle_dolorous"].members
    columns: 1
    new_page: true
  - id: hollow_hill
    name: The Riding of the Hollow Hill
    text: '{{ warbands["hollow_hill"].text }}'
    entries: warbands["hollow_hill"].members
    columns: 1
    new_page: true
  - id: drowned_keel
    name: The Crew of the Drowned Keel
    text: '{{ warbands["drowned_keel"].text }}'
    entries: warbands["drowned_keel"].members
    columns: 1
    new_page: true
  - id: strangers
    name: Strangers
    columns: 1
    new_page: true
    text: These appear in the quests. Any of them may be talked into joining a warband afterwards.
    entries: '[character for character in characters if "stranger" in character.tags]'
  - {id: odds, name: An Appendix of Odds, file: chapters/odds.md, new_page: true}
  - {id: house_rules, name: Credits and House Rules, file: chapters/house_rules.md}

  - {id: at_the_table, name: At the Table, book: reference, file: chapters/reference.md}
  - id: clubs_at_a_glance
    name: Clubs
    book: reference
    columns: 1
    entries: injuries
    show: table
    fields: [rank, loss, bleed, penalties, text]
  - id: weapons_at_a_glance
    name: Weapons
    book: reference
    columns: 1
    entries: weapons
    show: table
    fields: [force, reach, clubs, text]
  - id: diamonds_at_a_glance
    name: Diamonds
    book: reference
    columns: 1
    entries: fortunes
    show: table
    fields: [rank, when, text]
  - id: spells_at_a_glance
    name: Spells
    book: reference
    columns: 1
    entries: spells
    show: table
    fields: [cost, die, range, text]
  - id: markers_at_a_glance
    name: Markers
    book: reference
    columns: 1
    text: |
      **Prone.** {{ conditions["prone"].text }} *Ends:* {{ conditions["prone"].ends }}

      **Hidden.** {{ conditions["hidden"].text }} *Ends:* {{ conditions["hidden"].ends }}

      **Unseen.** {{ conditions["unseen"].text }} *Ends:* {{ conditions["unseen"].ends }}

      **Asleep.** {{ conditions["asleep"].text }} *Ends:* {{ conditions["asleep"].ends }}
