### Model-translated from English. To correct a message, see docs/translating.md.

online-title = Ranglijst
online-submit = Score insturen
online-period = Periode
online-all-time = Aller tijden
online-this-week = Deze week
online-column-rank = Plek
online-column-name = Naam
online-column-score = Score
online-column-rounds = Rondes
online-column-lives = Levens
online-anonymous = Anoniem
online-you = Jij
online-place = Je staat { $place } van de { $total }
online-best =
    { $score ->
        [one] Je beste: { $score } punt
       *[other] Je beste: { $score } punten
    }
online-best-rescue =
    Je beste: { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } en { $lives ->
        [one] { $lives } leven
       *[other] { $lives } levens
    } over
online-empty = Nog geen scores
online-empty-detail = Stuur een spel in, dan sta je bovenaan.
online-failed = De ranglijst is niet geladen
online-no-server = Nog geen ranglijstserver
online-no-server-detail = Iedereen kan er een draaien, voor vrienden of een club. Vul het adres hier in, of later bij Opties.
online-sending = Je score wordt verstuurd…
online-waiting = Je score wacht
online-waiting-detail = De server antwoordt niet. Je score is opgeslagen en wordt verstuurd zodra dat kan.
online-lost = Deze score ontbreekt
online-lost-detail =
    { $score ->
        [one] De server heeft je score van { $score } punt aangenomen, maar toont die niet meer.
       *[other] De server heeft je score van { $score } punten aangenomen, maar toont die niet meer.
    }
online-lost-rescue =
    De server heeft je redding in { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } met { $lives ->
        [one] { $lives } leven
       *[other] { $lives } levens
    } over aangenomen, maar toont die niet meer.
online-submit-again = Opnieuw insturen
online-try-now = Nu proberen
online-refused = Je score is geweigerd
online-reason-assisted = Spellen met een hint, een suggestie of een teruggenomen zet kun je niet insturen.
online-reason-unfinished = Je kunt alleen een afgelopen spel insturen.
online-reason-notRanked = Dit soort spel heeft geen ranglijst.
online-reason-wrongDay = Een dagspel neemt alleen scores aan van de dag ervoor tot de dag erna.
online-reason-duplicate = Dit spel is al ingestuurd, vanaf een ander apparaat of met een ander einde.
online-reason-illegal = De server speelde het spel na en kwam op iets anders uit.
online-reason-unknownVersion = De server kent deze versie van het spel nog niet.
online-reason-noPack = De server heeft de woordenlijst van dit spel niet.
online-reason-badName = De server accepteert je naam niet.
online-reason-tooLarge = Het spel is langer dan de server toestaat.
online-reason-other = De server heeft het spel niet aangenomen.
online-news-accepted = Je score van { $score } staat in de ranglijst.
online-news-rescue-accepted = Je redding staat in de ranglijst.
online-news-refused = De ranglijst heeft je score van { $score } geweigerd. { $reason }
online-news-rescue-refused = De ranglijst heeft je redding geweigerd. { $reason }
online-name = Je naam
online-name-detail = Hoogstens 16 tekens. Vanaf je volgende score ziet iedereen hem in de ranglijst.
online-ask-name = Iedereen ziet hem in de ranglijst. Laat het leeg om anoniem te blijven.
online-server = Serveradres
online-server-example = scores.example.org
online-server-default = Laat het leeg om die van Adjoin te gebruiken.
online-save = Opslaan
online-saved = Opgeslagen
online-not-saved = ‘{ $field }’ is niet gewijzigd. { $reason }
online-privacy = Er wordt niets verstuurd tot je de ranglijst opent of een score instuurt.
online-delete = Mijn online scores wissen
online-delete-question-title = Je online scores wissen?
online-delete-question-body = Je naam en scores verdwijnen van deze server, en wachtende scores worden niet meer verstuurd. De scores op dit apparaat blijven.
online-delete-question-action = Wissen
online-deleted = Je online scores zijn gewist.
online-error-noServer = Nog geen ranglijstserver. Voeg er een toe bij Opties.
online-error-insecure = Gebruik https://. Gewoon http:// kan alleen op dit apparaat of in een privénetwerk.
online-error-address = Dat is geen adres. Een adres ziet eruit als scores.example.org.
online-error-unreachable = De server antwoordt niet. Controleer je verbinding en probeer het opnieuw.
online-error-nonsense = Die server antwoordt niet als een ranglijst. Controleer het adres bij Opties.
