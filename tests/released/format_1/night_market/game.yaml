id: night_market
name: Night Market
credits: Made for the tests.
