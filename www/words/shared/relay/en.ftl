### Naming a relay: a server that passes moves between two devices. ntfy is the name of a program.

relay-address = The relay’s address
    .hint = Any ntfy server will do: your club’s own, or a public one.
relay-trial-trying = Trying it…
relay-trial-works = A trial message went there and back.
relay-trial-fails = No trial message came back. Check the connection and the address. It must be an ntfy server that needs no account, and on an https:// site it must be https:// too.
relay-trial-bad-address = That is not a web address. Type one like ntfy.example.org
