x-extends: std:doom
required: [text, school, stage]
properties:
  school: {type: string, x-ref: school, x-print: subtitle, description: Whose doom it is.}
  stage: {title: Doom}
  escape: {title: Quest}
