### Model-translated from English. To correct a message, see docs/translating.md.

lists-none = Nog geen lijsten
lists-none-detail = Voeg de spellingwoorden van een klas, de woordenlijst van een club of een spellingwoordenboek toe, en speel op borden met die woorden.
lists-add = Lijst toevoegen
lists-words =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
lists-name = Naam
lists-unnamed = Mijn lijst
lists-language = Taal van de woorden
lists-entries = Woorden
lists-entries-detail = Typ of plak ze, één per regel of met komma’s ertussen.
lists-file = Bestand kiezen
lists-file-detail = Tekst, CSV of JSON, of het .dic- en .aff-bestand van een Hunspell-woordenboek samen. Hoogstens { $most } woorden en { $megabytes } MB.
lists-file-drop = Dit bestand niet gebruiken
lists-take = Welke woorden van een regel?
lists-take-all = Allemaal
lists-take-first = Alleen het eerste
lists-entry-count =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
lists-save = Lijst opslaan
lists-working = Bezig…
lists-file-error-tooLarge = Dat is te groot. De bestanden van een lijst mogen hoogstens { $megabytes } MB zijn.
lists-file-error-notText = Dat is geen tekstbestand. Sla het op als tekst of CSV in UTF-8, of kopieer de woorden en plak ze hier.
lists-file-error-noDic = Een .aff-bestand bevat zelf geen woorden. Kies het samen met het .dic-bestand.
lists-file-error-tooManyForms = Dat woordenboek levert meer dan { $most } woorden op. Kies alleen het .dic-bestand voor de woorden zonder uitgangen.
lists-file-error-unreadable = Dat bestand was niet te lezen.
lists-error-noWords = Geen van deze items is een speelbaar woord.
lists-error-tooMany = Een lijst mag hoogstens { $most } items hebben.
lists-error-tooBig = Die lijst is te groot om te bewaren. Probeer een kortere.
lists-error-tooSlow = Die lijst is niet speelbaar: er zijn zoveel letterreeksen een woord dat een bord doorzoeken te lang zou duren.
lists-error-noAlphabet = Deze versie van Adjoin kent de taal van die lijst niet.
lists-left-out = Overgeslagen
lists-repeats =
    { $count ->
        [one] { $count } herhaling is samengevoegd.
       *[other] { $count } herhalingen zijn samengevoegd.
    }
lists-flaw-phrase =
    { $count ->
        [one] { $count } item heeft meer dan één woord
       *[other] { $count } items hebben meer dan één woord
    }
lists-flaw-sign =
    { $count ->
        [one] { $count } item heeft een streepje, een apostrof, een cijfer of een ander teken
       *[other] { $count } items hebben een streepje, een apostrof, een cijfer of een ander teken
    }
lists-flaw-foreignLetter =
    { $count ->
        [one] { $count } item heeft een letter die niet op de tegels van deze taal staat
       *[other] { $count } items hebben een letter die niet op de tegels van deze taal staat
    }
lists-flaw-undecoded =
    { $count ->
        [one] { $count } item heeft onleesbare letters. Sla het bestand op als UTF-8, of plak de woorden
       *[other] { $count } items hebben onleesbare letters. Sla het bestand op als UTF-8, of plak de woorden
    }
lists-flaw-short =
    { $count ->
        [one] { $count } item heeft maar één letter
       *[other] { $count } items hebben maar één letter
    }
lists-flaw-long =
    { $count ->
        [one] { $count } item heeft meer dan 25 letters
       *[other] { $count } items hebben meer dan 25 letters
    }
lists-flaw-loneQ =
    { $count ->
        [one] { $count } item heeft een Q zonder U, en de tegel is Qu
       *[other] { $count } items hebben een Q zonder U, en de tegel is Qu
    }
lists-flaw-name =
    { $count ->
        [one] { $count } item is een naam of afkorting
       *[other] { $count } items zijn namen of afkortingen
    }
lists-choose = Spelen met deze lijst
lists-choose-detail = Elk speltype, met alleen deze woorden
lists-boards = Borden
lists-boards-detail = Samen verstoppen deze borden elk woord van de lijst.
lists-board = Bord { $number }
lists-play = Spelen
lists-share = Delen
lists-link-too-long = Deze lijst is te lang voor een link. Splits hem in tweeën om de borden te delen.
lists-deal-again = Andere borden
lists-too-long-to-share = Een lijst van hoogstens 100 woorden kun je ook met een link delen.
lists-share-title = Dit bord delen
lists-share-body = De link bevat het bord en de hele lijst, dus niemand heeft een account of bestand nodig.
lists-remove = Lijst wissen
lists-remove-title = ‘{ $name }’ wissen?
lists-remove-body = De spellen die je ermee speelde, blijven in je records.
lists-invitation =
    { $hidden ->
        [one] Dit bord verstopt { $hidden } woord van de lijst. Verbind letters die elkaar raken om het te spellen.
       *[other] Dit bord verstopt { $hidden } woorden van de lijst. Verbind letters die elkaar raken om ze te spellen.
    }
lists-whole = Hele lijst bekijken
lists-link-error-missing = In die link zit geen woordenlijst.
lists-link-error-mistyped = Die link is verkeerd getypt of onvolledig. Vraag hem opnieuw en kopieer hem helemaal.
lists-link-error-tooNew = Die link komt van een nieuwere Adjoin.
