### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin is open in een ander tabblad
web-elsewhere-body = Je spellen staan in één tabblad tegelijk. Haal ze hierheen, dan komt elke zet mee.
web-elsewhere-action = Hier spelen
web-elsewhere-screen = Groot scherm
web-memory-before-title = Deze browser bewaart je spellen niet
web-memory-before-body = Je kunt spelen, maar je spellen verdwijnen als je dit tabblad sluit of herlaadt. Dat gebeurt in een privévenster, in een oude browser en op een adres dat niet met https begint.
web-memory-before-cancel = Toch spelen
web-memory-after-title = Dit spel wordt niet bewaard
web-memory-after-body = Exporteer je spellen naar een bestand dat elke Adjoin kan importeren.
web-memory-after-cancel = Niet nu
web-memory-home-title = Exporteer je spellen
web-memory-home-detail = Deze browser bewaart ze niet
web-memory-export = Exporteren
web-update-title = Adjoin bijwerken
web-update-detail = Er staat een nieuwe versie klaar, en je spellen blijven
web-install-title = Adjoin houden
web-install-body = Installeer het, dan opent het als elke andere app, met of zonder verbinding.
web-install-by-hand = Safari wist de spellen van een site als je een week wegblijft. Tik op ‘Deel’ en dan op ‘Zet op beginscherm’, dan blijven ze. De app begint daar leeg: neem je spellen mee met Export en Import, onder ‘Je gegevens’.
web-install-action = Installeren
web-install-dismiss = Nee, bedankt
