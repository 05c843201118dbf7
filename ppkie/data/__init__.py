"""From files to named arrays: readers, transforms, data sets and batches."""
