title: Language
description: A tongue that is spoken or written below.
x-plural: languages
required: [text]
