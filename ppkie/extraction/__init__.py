"""From predicted pages to documents, in one pass. `selector.py` runs the stages up to the kind.

page_text -> candidates -> features -> ranker -> amounts, items -> kinds -> joining -> checks -> confidence
"""
