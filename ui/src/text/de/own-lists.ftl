### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Noch keine Listen
lists-none-detail = Füge die Lernwörter einer Klasse, die Wortliste eines Vereins oder ein Rechtschreibwörterbuch hinzu und spiele auf Brettern aus diesen Wörtern.
lists-add = Liste hinzufügen
lists-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
lists-name = Name
lists-unnamed = Meine Liste
lists-language = Sprache der Wörter
lists-entries = Wörter
lists-entries-detail = Schreibe oder füge sie ein, eins pro Zeile oder mit Kommas dazwischen.
lists-file = Datei wählen
lists-file-detail = Text, CSV oder JSON, oder die .dic- und .aff-Datei eines Hunspell-Wörterbuchs zusammen. Höchstens { $most } Wörter und { $megabytes } MB.
lists-file-drop = Datei nicht verwenden
lists-take = Welche Wörter einer Zeile?
lists-take-all = Alle
lists-take-first = Nur das erste
lists-entry-count =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
lists-save = Liste speichern
lists-working = Moment…
lists-file-error-tooLarge = Das ist zu groß. Die Dateien einer Liste dürfen höchstens { $megabytes } MB haben.
lists-file-error-notText = Das ist keine Textdatei. Speichere sie als Text oder CSV in UTF-8, oder kopiere ihre Wörter hierher.
lists-file-error-noDic = Eine .aff-Datei enthält selbst keine Wörter. Wähle sie zusammen mit ihrer .dic-Datei.
lists-file-error-tooManyForms = Dieses Wörterbuch ergibt mehr als { $most } Wörter. Wähle nur die .dic-Datei, um die Wörter ohne Endungen zu bekommen.
lists-file-error-unreadable = Diese Datei ließ sich nicht lesen.
lists-error-noWords = Keiner dieser Einträge ist ein spielbares Wort.
lists-error-tooMany = Eine Liste darf höchstens { $most } Einträge haben.
lists-error-tooBig = Diese Liste ist zu groß zum Speichern. Versuch eine kürzere.
lists-error-tooSlow = Diese Liste ist nicht spielbar: So viele Buchstabenfolgen sind darin Wörter, dass die Suche auf einem Brett zu lange dauern würde.
lists-error-noAlphabet = Diese Version von Adjoin kennt die Sprache der Liste nicht.
lists-left-out = Ausgelassen
lists-repeats =
    { $count ->
        [one] { $count } Doppelung wurde zusammengeführt.
       *[other] { $count } Doppelungen wurden zusammengeführt.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } Eintrag hat mehr als ein Wort
       *[other] { $count } Einträge haben mehr als ein Wort
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } Eintrag hat einen Bindestrich, einen Apostroph, eine Ziffer oder ein anderes Zeichen
       *[other] { $count } Einträge haben einen Bindestrich, einen Apostroph, eine Ziffer oder ein anderes Zeichen
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } Eintrag hat einen Buchstaben, der auf den Steinen dieser Sprache fehlt
       *[other] { $count } Einträge haben einen Buchstaben, der auf den Steinen dieser Sprache fehlt
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } Eintrag hat unlesbare Buchstaben. Speichere die Datei als UTF-8 oder füge ihre Wörter ein
       *[other] { $count } Einträge haben unlesbare Buchstaben. Speichere die Datei als UTF-8 oder füge ihre Wörter ein
    }
lists-flaw-short =
    { $count ->
        [one] { $count } Eintrag hat nur einen Buchstaben
       *[other] { $count } Einträge haben nur einen Buchstaben
    }
lists-flaw-long =
    { $count ->
        [one] { $count } Eintrag hat mehr als 25 Buchstaben
       *[other] { $count } Einträge haben mehr als 25 Buchstaben
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } Eintrag hat ein Q ohne U, aber der Stein ist Qu
       *[other] { $count } Einträge haben ein Q ohne U, aber der Stein ist Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } Eintrag ist ein Name oder eine Abkürzung
       *[other] { $count } Einträge sind Namen oder Abkürzungen
    }
lists-choose = Mit dieser Liste spielen
lists-choose-detail = Jede Spielart, nur mit diesen Wörtern
lists-boards = Bretter
lists-boards-detail = Zusammen verstecken diese Bretter alle Wörter der Liste.
lists-board = Brett { $number }
lists-play = Spielen
lists-share = Teilen
lists-link-too-long = Diese Liste ist zu lang für einen Link. Mach zwei daraus, um ihre Bretter zu teilen.
lists-deal-again = Andere Bretter
lists-too-long-to-share = Eine Liste mit bis zu 100 Wörtern lässt sich auch per Link teilen.
lists-share-title = Dieses Brett teilen
lists-share-body = Der Link enthält das Brett und die ganze Liste. Niemand braucht ein Konto oder eine Datei.
lists-remove = Liste löschen
lists-remove-title = „{ $name }“ löschen?
lists-remove-body = Die Spiele damit bleiben in deinen Rekorden.
lists-invitation =
    { $hidden ->
        [one] Dieses Brett versteckt { $hidden } Wort der Liste. Verbinde benachbarte Buchstaben, um es zu bilden.
       *[other] Dieses Brett versteckt { $hidden } Wörter der Liste. Verbinde benachbarte Buchstaben, um sie zu bilden.
    }
lists-whole = Ganze Liste ansehen
lists-link-error-missing = In diesem Link ist keine Wortliste.
lists-link-error-mistyped = Dieser Link ist vertippt oder unvollständig. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
lists-link-error-tooNew = Dieser Link stammt aus einem neueren Adjoin.
