"""Checking and correcting documents. The page is in `static/`, and `ppkie.server` has its routes.

A `ReviewedFile` lays a person's `Edits` over a model's `Reading`, and `changes` alters those. A `Pile` holds a
`Brief` of every document. Under `ppkie review`, a `Desk` keeps them in a `Store` and an `Intake` reads the folder.
"""
