"""Checking and correcting documents. The page is in `static/`, and `ppkie.server` has its routes.

A `ReviewedFile` lays a person's `FileEdits` over a model's `FileResult`, and `changes` alters those edits.
A `DocumentList` holds a `DocumentSummary` of every document. Under `ppkie review`, a `ReviewSession` keeps all of
these in a `ReviewStore`, and a `FolderWatcher` reads the files that are new.
"""
