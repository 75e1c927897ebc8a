title: Stat
description: One of the measures of a character, and what it is used for.
x-plural: stats
required: [text]
