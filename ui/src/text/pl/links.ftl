### Model-translated from English. To correct a message, see docs/translating.md.

link-share = Udostępnij
link-qr-code = Link jako kod QR dla aparatu w telefonie
link-share-failed = Nie udało się udostępnić. Skopiuj link.
link-in-play-title = Otworzyć ten link?
link-in-play-body = Twoja gra jest wstrzymana i zapisana. Wrócisz do niej z ekranu głównego.
link-in-room-body = Twoje miejsce zostanie zachowane. Wrócisz przez „Graj ze znajomymi”.
link-in-play-open = Otwórz link
link-in-play-cancel = Zostań tutaj
link-broken-screen = Udostępniony link
link-broken-title = Ten link nie działa
link-broken-body = Został po drodze ucięty lub zmieniony albo wymaga nowszej wersji Adjoin. Poproś o niego ponownie i otwórz go w całości.
link-broken-home = Przejdź do gier
