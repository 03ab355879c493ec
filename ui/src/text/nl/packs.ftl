### Model-translated from English. To correct a message, see docs/translating.md.

packs-title = Talen voor woorden
packs-summary = Woordenlijsten downloaden en verwijderen
packs-intro = Engels is ingebouwd. Elke andere taal download je één keer, en werkt daarna offline.
packs-here = Op dit apparaat
packs-more = Meer talen
packs-facts =
    { $count ->
        [one] { $count } woord · { $size }
       *[other] { $count } woorden · { $size }
    }
packs-older = Een oudere versie, voor oudere spellen
packs-download = Downloaden
packs-download-named = Downloaden: { $language }
packs-remove = Verwijderen
packs-remove-named = Verwijderen: { $language }
packs-remove-body = Je spellen en records in deze taal blijven. Download de woorden opnieuw om er een te spelen of te bekijken.
packs-from-file = Installeren uit bestand
packs-installed = Klaar om te spelen: { $language }
packs-offer = De woorden van deze taal staan nog niet op dit apparaat. Je downloadt ze één keer, daarna werken ze offline.
packs-offer-older = Dit spel gebruikt een andere versie van de woordenlijst.
packs-offer-own = Dit spel gebruikt iemands eigen woordenlijst, die niet op dit apparaat staat. Importeer de lijst opnieuw of vraag om de link.
packs-no-site = Deze Adjoin heeft geen plek om van te downloaden. Voeg bij Opties een server toe, of installeer de taal uit een bestand.
packs-downloading = Downloaden…
packs-other-file = Dat bestand bevat andere woorden dan dit spel nodig heeft.
packs-failed-unreachable = De download is mislukt. Controleer je verbinding en probeer het opnieuw.
packs-failed-absent = Die site heeft deze woorden niet.
packs-failed-spoilt = De download kwam beschadigd aan. Probeer het opnieuw.
packs-bad-notAPack = Dat bestand is geen taalpakket van Adjoin.
packs-bad-tooNew = Dat pakket heeft een nieuwere Adjoin nodig.
packs-bad-damaged = Dat pakket is beschadigd.
packs-bad-other = Dat is niet het gevraagde pakket.
packs-bad-tooBig = Dat bestand is te groot voor een taalpakket.
packs-bad-tooSlow = Dat pakket zou spellen te traag maken.
packs-bad-empty = Dat pakket heeft geen woorden.
packs-credits = De woorden van elke taal zijn gegevens met een eigen licentie.
