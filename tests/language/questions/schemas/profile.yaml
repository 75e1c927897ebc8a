title: Profile
x-plural: profiles
type: object
properties:
  keywords: {type: array, items: {x-ref: keyword}}
