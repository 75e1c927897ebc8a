"""Cards and books, as PDFs.

A game becomes HTML in this process, and HTML becomes PDF in a worker:

    templates = Templates(game, "book", link)           # views, parts, markdown, sandbox, themes
    html = templates.render(templates.for_kind(entry), entry, entry=templates.views.of(entry))
    style = style_of(game, "book/style.css")            # fonts, stylesheets and the theme
    made = printer.workers.submit(style, jobs.write_document, html).result()
    made.data, printer.diagnostics(made)

A job is any module's function of a `Press`. Only `press`, `fetcher` and `inspection` import
WeasyPrint here, so import them late or under TYPE_CHECKING. `templates/shared/` holds the macros
and CSS for fields, tables and charts.
"""
