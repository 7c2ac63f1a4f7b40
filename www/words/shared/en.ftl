### What more than one feature says. This folder is fetched with the first feature.

# A sheet’s round button, for a screen reader.
close = Close
