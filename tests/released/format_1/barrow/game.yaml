id: barrow
name: Barrow
rulebook: {paper: a5, words: {page: S.}}
