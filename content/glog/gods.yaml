nearnesses:
  - name: Heart
    extra: 0
    text: The very thing that the god is for.
  - name: Near
    extra: 2
    text: The god's tools or people, put to another use.
  - name: Far
    extra: 4
    text: It takes an argument to see the connection.
  - name: Foreign
    extra: 8
    text: Another god's business.

gods:
  - name: The Doorkeeper
    domain: Thresholds, locks and guests
    school: cthonomancer
    text: >-
      Holding a door against ogres is the *heart* of her domain. Making a host remember his
      manners is *near*; closing a wound, which is a sort of door, is *far*; rain is *foreign*.

  - name: Mother Midden
    domain: Rot, seed and second helpings
    school: biomancer
    text: >-
      Raising a crop overnight is the *heart* of her domain. Rotting a drawbridge is *near*;
      making a rumour take root is *far*; a light in the dark is *foreign*.

  - name: The Late Ferryman
    domain: Tides, night journeys and fares
    school: cosmomancer
    text: >-
      A safe crossing in the dark is the *heart* of his domain. Draining a moat is *near*;
      making a debtor pay up is *far*; curing a fever is *foreign*.

  - name: Little Sister Hush
    domain: Secrets, lullabies and truces
    school: enchanter
    text: >-
      Stopping a brawl is the *heart* of her domain. Silencing an alarm bell is *near*; putting
      a fire to sleep is *far*; breaking a wall is *foreign*.
