link-link = Link
link-code = The link as a QR code
link-copy = Copy the link
link-send = Send…
link-copied = The link is copied.
link-not-copied = The link is selected. Copy it from the box.
link-only-here = This address works only on this device. Someone with their own copy of the game can paste the link under “Open a link you were sent”.
