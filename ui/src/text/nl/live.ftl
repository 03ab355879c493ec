### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Je naam
live-name-needed = Typ een naam, zodat je vrienden je herkennen.
live-make = Kamer maken
live-make-detail = Je krijgt een link en een code om te delen. Niemand heeft een account nodig.
live-join = Meedoen
live-join-title = Meedoen in een kamer
live-code = Kamercode of link
live-code-bad = Typ de kamercode van zes tekens, of plak de link.
live-code-no-server = Een code alleen zegt niet op welke server de kamer staat. Plak de link van de kamer.
live-rooms = Je kamers
live-room = Kamer { $code }
live-server = Server: { $server }
live-no-server = Geef het adres van een Adjoin-server om een kamer te maken. Een link van een vriend werkt ook zonder.
live-server-address = Serveradres
live-server-save = Deze server gebruiken
live-hosting = Hosten op dit netwerk
live-hosting-detail = Geen server nodig: telefoons op je wifi doen mee in hun browser
live-hosting-on = Bereikbaar op { $address }
live-hosting-network = Het adres van deze computer op het netwerk van je gasten
live-hosting-stop = Stoppen met hosten
live-hosting-stop-body = De kamers op deze computer sluiten, voor iedereen erin.
live-hosting-noNetwork = Deze computer zit niet op een lokaal netwerk. Verbind met wifi en probeer het opnieuw.
live-hosting-noWebBuild = Deze Adjoin mist de pagina’s die gasten nodig hebben.
live-hosting-cantListen = Adjoin kon geen verbindingen aannemen. Controleer je firewall en probeer het opnieuw.
live-connecting = Verbinden…
live-reconnecting = Opnieuw verbinden…
live-reconnected = Weer verbonden.
live-still-trying = De server antwoordt niet. Adjoin blijft het proberen.
live-closed = Je zit niet in deze kamer
live-invite = Uitnodigen
live-invite-body = Vrienden scannen dit, openen de link of typen de code { $code }.
live-join-at = Doe mee op { $address }
live-big-screen = Groot scherm
live-menu = Kamermenu
live-leave-title = De kamer verlaten?
live-leave-body = Je plek kan bewaard blijven, onder ‘Je kamers’.
live-leave-keep = Plek bewaren
live-leave = Verlaten
live-people = In de kamer: { $count }
live-you = Jij
live-guest = Gast
live-numbered = { $name } { $number }
live-computer-easy = Computer (makkelijk)
live-computer-medium = Computer (normaal)
live-computer-hard = Computer (moeilijk)
live-add-computer = Computer toevoegen
live-strength-easy = Makkelijk
live-strength-medium = Normaal
live-strength-hard = Moeilijk
live-is-host = Host
live-is-away = Afwezig
live-is-watching = Kijkt mee
live-is-loading = Laadt nog
live-is-done = Klaar
live-joined = { $name } doet mee.
live-now-host = Jij bent nu de host.
live-remove = { $name } verwijderen
live-remove-body = Doe de kamer op slot als deze speler niet terug mag komen.
live-lock = Kamer op slot
live-lock-detail = Er kan niemand meer bij.
live-locked = De kamer is op slot.
live-watch = Alleen kijken
live-game = Spel
live-language = Taal
live-minutes = Minuten
live-duration =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }
live-scoring = Telling
live-scoring-every = Elk woord telt
live-scoring-tabletop = Alleen unieke woorden
live-scoring-tabletop-detail = Een woord dat twee spelers vinden, telt voor geen van beiden.
live-pack-needed = Dit spel heeft een woordenlijst nodig die niet op je apparaat staat.
live-pack-get = Woordenlijst ophalen
live-start = Start
live-start-unready = Iemand is nog niet klaar. Toch starten?
live-waiting = Wachten op de host
live-get-ready = Maak je klaar
live-standings = Stand
live-place-now = Je staat { $place }.
live-watching = Je kijkt mee bij dit spel.
live-waiting-others = Wachten tot de anderen klaar zijn…
live-stop = Ik ben klaar
live-stop-body = Je score blijft staan, en je kijkt naar de rest van de race.
live-end = Spel stoppen
live-end-body = Het stopt nu voor iedereen, zoals het staat.
live-time-left = Resterende tijd
live-board-of = Bord van { $name }
live-reactions = Reacties
live-reaction-wave = Hallo
live-reaction-clap = Goed gespeeld
live-reaction-laugh = Haha
live-reaction-wow = Wauw
live-reaction-think = Hmm
live-reaction-heart = Geweldig
live-blocks-about = Iedereen speelt hetzelfde bord. De hoogste score als de tijd om is, wint.
live-blocks-stuck = Neem zetten terug of begin opnieuw voor meer, of houd deze score.
live-colours =
    { $count ->
        [one] { $count } kleur
       *[other] { $count } kleuren
    }
live-seat = Wie speelt { $character }
live-your-turn = Jouw beurt
live-turn-of = { $name } is aan zet
live-stand-in = De computer speelt voorlopig { $character }.
live-no-hints = In een livespel zijn er geen hints.
live-you-win = Jij wint!
live-wins = { $name } wint!
live-tie = Gelijkspel!
live-rematch = Revanche
live-to-lobby = Ander spel
live-review = Mijn spel bekijken
live-tally = Totaalstand
live-tally-wins = { $count } keer gewonnen
live-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
live-words =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
live-unique = { $count } uniek
live-struck =
    { $count ->
        [one] { $count } punt verloren aan gedeelde woorden
       *[other] { $count } punten verloren aan gedeelde woorden
    }
live-best = Beste: { $word }
live-blocks-left =
    { $count ->
        [0] Bord leeg
        [one] { $count } blok over
       *[other] { $count } blokken over
    }
live-list = Getoonde woorden
live-list-found = Gevonden
live-list-unique = Uniek
live-list-missed = Gemist
live-list-empty = Hier staan geen woorden.
live-found-by = Gevonden door { $names }
live-refused-unreachable = De server antwoordt niet. Controleer je verbinding en probeer het opnieuw.
live-refused-insecure = Deze pagina kan die server niet bereiken. Open de link van de kamer zelf.
live-refused-noSuchRoom = Geen kamer heeft deze code. Misschien zit er een tikfout in, of is de kamer gesloten.
live-refused-tooMany = Er zijn te veel pogingen vanaf je netwerk gedaan. Wacht een paar minuten.
live-refused-tooFast = Dat ging te snel. Wacht even.
live-refused-tooSlow = De verbinding is te traag.
live-refused-malformed = De server begrijpt deze Adjoin niet. Herlaad de app of werk hem bij.
live-refused-unavailable = De server is bezet. Probeer het zo opnieuw.
live-refused-version = Deze kamer heeft een andere versie van Adjoin nodig. Open de link in een browser, of werk de app bij.
live-refused-badName = Die naam kan niet. Een naam heeft hoogstens 16 tekens.
live-refused-locked = Deze kamer is op slot. Vraag de host om hem te openen.
live-refused-full = Deze kamer is vol. Het maximum is { $most }.
live-refused-removed = De host heeft je uit de kamer verwijderd.
live-refused-left = Je hebt de kamer verlaten.
live-refused-replaced = Je hebt deze kamer ergens anders geopend.
live-refused-notHost = Dat kan alleen de host.
live-refused-notNow = Dat kan nu even niet.
live-refused-noSuchMember = Die speler is weg.
live-refused-badSettings = Met die opties kun je niet spelen.
live-refused-noPack = De server heeft die woordenlijst niet. Kies een andere taal.
live-refused-tooFewPlayers = Er zijn te weinig spelers. Dit spel heeft er minstens { $least } nodig.
live-refused-tooManyComputers = Er kunnen geen computers meer bij. Het maximum is { $most }.
live-refused-late = Een zet kwam te laat in de kamer aan en telt niet.
live-refused-tooManyMoves = Je hebt alle zetten gedaan die een spel toestaat.
live-refused-illegal = De kamer stond een zet niet toe, dus die telt niet.
