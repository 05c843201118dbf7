"""Checking and correcting documents. The page is in `static/`, and `ppkie.server` has its routes.

A file is known by its content, and a document is some `Part`s of such contents. A `ReviewedDocument` lays a person's
`DocumentEdits` over a model's `FileResult`, and `changes` alters those edits. A `DocumentList` holds a
`DocumentSummary` of every document, and `ReviewHistory` the history that the confirmed ones make. A `ReviewSession`
keeps all of these in a `Store`: a `FolderSession` in an SQLite file, and a `BrowserSession` in the browser.
"""
