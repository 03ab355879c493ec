### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Delen
link-qr-code = De link als QR-code, voor de camera van een telefoon
link-share-failed = Delen is niet gelukt. Kopieer dan de link.
link-in-play-title = Deze link openen?
link-in-play-body = Je spel is gepauzeerd en opgeslagen. Je kunt verder vanaf het startscherm.
link-in-room-body = Je plek blijft bewaard. Je kunt terugkomen via ‘Spelen met vrienden’.
link-in-play-open = Link openen
link-in-play-cancel = Hier blijven
link-broken-screen = Gedeelde link
link-broken-title = Deze link werkt niet
link-broken-body = Hij is onderweg afgebroken of veranderd, of er is een nieuwere Adjoin voor nodig. Vraag hem opnieuw en open hem helemaal.
link-broken-home = Naar de spellen
