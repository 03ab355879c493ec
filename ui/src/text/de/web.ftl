### Model-translated from English. To correct a message, see docs/translating.md.

web-elsewhere-title = Adjoin ist in einem anderen Tab offen
web-elsewhere-body = Deine Spiele sind immer nur in einem Tab. Hol sie hierher, und jeder Zug kommt mit.
web-elsewhere-action = Hier spielen
web-elsewhere-screen = Großbild
web-memory-before-title = Dieser Browser behält deine Spiele nicht
web-memory-before-body = Du kannst spielen, aber deine Spiele sind weg, wenn du den Tab schließt oder neu lädst. Das passiert in privaten Fenstern, in alten Browsern und bei Adressen, die nicht mit https beginnen.
web-memory-before-cancel = Trotzdem spielen
web-memory-after-title = Dieses Spiel bleibt nicht erhalten
web-memory-after-body = Exportiere deine Spiele in eine Datei, die jedes Adjoin importieren kann.
web-memory-after-cancel = Nicht jetzt
web-memory-home-title = Exportiere deine Spiele
web-memory-home-detail = Dieser Browser behält sie nicht
web-memory-export = Exportieren
web-update-title = Adjoin aktualisieren
web-update-detail = Eine neue Version ist da, deine Spiele bleiben
web-install-title = Adjoin behalten
web-install-body = Installiere es, dann öffnet es sich wie jede App, mit oder ohne Verbindung.
web-install-by-hand = Safari löscht die Spiele einer Website nach einer Woche ohne Besuch. Tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“, damit sie bleiben. Die App dort ist anfangs leer: Hol deine Spiele mit Export und Import unter „Deine Daten“.
web-install-action = Installieren
web-install-dismiss = Nein danke
