### Model-translated from English. To correct a message, see docs/translating.md.

live-name = Ditt namn
live-name-needed = Skriv ett namn, så att dina vänner känner igen dig.
live-make = Skapa ett rum
live-make-detail = Du får en länk och en kod att dela. Ingen behöver något konto.
live-join = Gå med
live-join-title = Gå med i ett rum
live-code = Rumskod eller länk
live-code-bad = Skriv rummets kod på sex tecken, eller klistra in länken.
live-code-no-server = Koden säger inte vilken server rummet ligger på. Klistra in rummets länk.
live-rooms = Dina rum
live-room = Rum { $code }
live-server = Server: { $server }
live-no-server = Ange adressen till en Adjoin-server för att skapa ett rum. En väns länk fungerar utan.
live-server-address = Serveradress
live-server-save = Använd servern
live-hosting = Var värd i nätverket
live-hosting-detail = Ingen server behövs: mobiler på ditt wifi går med i webbläsaren
live-hosting-on = Värd på { $address }
live-hosting-network = Datorns adress i gästernas nätverk
live-hosting-stop = Sluta vara värd
live-hosting-stop-body = Rummen på den här datorn stängs, för alla i dem.
live-hosting-noNetwork = Datorn är inte i något lokalt nätverk. Anslut till wifi och försök igen.
live-hosting-noWebBuild = Det här Adjoin saknar sidorna som gäster behöver.
live-hosting-cantListen = Adjoin kunde inte ta emot anslutningar. Kontrollera brandväggen och försök igen.
live-connecting = Ansluter…
live-reconnecting = Ansluter igen…
live-reconnected = Ansluten igen.
live-still-trying = Servern svarar inte. Adjoin fortsätter försöka.
live-closed = Du är inte i det här rummet
live-invite = Bjud in
live-invite-body = Vänner skannar det här, öppnar länken eller skriver koden { $code }.
live-join-at = Gå med på { $address }
live-big-screen = Storbild
live-menu = Rumsmeny
live-leave-title = Lämna rummet?
live-leave-body = Din plats kan sparas, under ”Dina rum”.
live-leave-keep = Spara min plats
live-leave = Lämna
live-people = I rummet: { $count }
live-you = Du
live-guest = Gäst
live-numbered = { $name } { $number }
live-computer-easy = Lätt dator
live-computer-medium = Medelsvår dator
live-computer-hard = Svår dator
live-add-computer = Lägg till en dator
live-strength-easy = Lätt
live-strength-medium = Medel
live-strength-hard = Svår
live-is-host = Värd
live-is-away = Borta
live-is-watching = Tittar på
live-is-loading = Gör sig redo
live-is-done = Klar
live-joined = { $name } gick med.
live-now-host = Nu är du värd.
live-remove = Ta bort { $name }
live-remove-body = Lås rummet om spelaren inte ska kunna gå med igen.
live-lock = Lås rummet
live-lock-detail = Ingen ny kan gå med.
live-locked = Rummet är låst.
live-watch = Titta bara på
live-game = Spel
live-language = Språk
live-minutes = Minuter
live-duration =
    { $count ->
        [one] { $count } minut
       *[other] { $count } minuter
    }
live-scoring = Poängräkning
live-scoring-every = Alla ord räknas
live-scoring-tabletop = Bara unika ord
live-scoring-tabletop-detail = Ett ord som två spelare hittar ger ingen av dem poäng.
live-pack-needed = Spelet behöver en ordlista som inte finns på din enhet.
live-pack-get = Hämta ordlistan
live-start = Starta
live-start-unready = Någon är inte redo än. Starta ändå?
live-waiting = Väntar på värden
live-get-ready = Gör dig redo
live-standings = Ställning
live-place-now = Du ligger { $place }.
live-watching = Du tittar på det här spelet.
live-waiting-others = Väntar på att de andra ska bli klara…
live-stop = Jag är klar
live-stop-body = Din poäng står kvar, och du tittar på resten av tävlingen.
live-end = Avsluta spelet
live-end-body = Det slutar nu för alla, som det står.
live-time-left = Tid kvar
live-board-of = Bräde för { $name }
live-reactions = Reaktioner
live-reaction-wave = Hej
live-reaction-clap = Bra spelat
live-reaction-laugh = Haha
live-reaction-wow = Wow
live-reaction-think = Hmm
live-reaction-heart = Härligt
live-blocks-about = Alla tävlar på samma bräde. Högst poäng när tiden är ute vinner.
live-blocks-stuck = Ångra eller börja om för att försöka få mer, eller behåll poängen.
live-colours =
    { $count ->
        [one] { $count } färg
       *[other] { $count } färger
    }
live-seat = Vem spelar { $character }
live-your-turn = Din tur
live-turn-of = { $name } spelar
live-stand-in = Datorn spelar { $character } tills vidare.
live-no-hints = Det finns inga tips i ett livespel.
live-you-win = Du vinner!
live-wins = { $name } vinner!
live-tie = Oavgjort!
live-rematch = Returmatch
live-to-lobby = Byt spel
live-review = Se mitt spel
live-tally = Sammanlagt
live-tally-wins =
    { $count ->
        [one] { $count } vinst
       *[other] { $count } vinster
    }
live-points = { $count } poäng
live-words = { $count } ord
live-unique =
    { $count ->
        [one] { $count } unikt
       *[other] { $count } unika
    }
live-struck = { $count } poäng bort för gemensamma ord
live-best = Bäst: { $word }
live-blocks-left =
    { $count ->
        [0] Brädet rensat
       *[other] { $count } block kvar
    }
live-list = Ord som visas
live-list-found = Hittade
live-list-unique = Unika
live-list-missed = Missade
live-list-empty = Inga ord här.
live-found-by = Hittat av { $names }
live-refused-unreachable = Servern svarar inte. Kontrollera anslutningen och försök igen.
live-refused-insecure = Den här sidan når inte servern. Öppna rummets egen länk.
live-refused-noSuchRoom = Inget rum har den koden. Den kan vara felskriven, eller så har rummet stängt.
live-refused-tooMany = Det har kommit för många försök från ditt nätverk. Vänta några minuter.
live-refused-tooFast = Det gick för fort. Vänta lite.
live-refused-tooSlow = Anslutningen är för långsam.
live-refused-malformed = Servern förstod inte det här Adjoin. Ladda om eller uppdatera.
live-refused-unavailable = Servern är upptagen. Försök igen om en stund.
live-refused-version = Rummet kräver en annan version av Adjoin. Öppna länken i en webbläsare, eller uppdatera.
live-refused-badName = Det namnet går inte att använda. Ett namn har högst 16 tecken.
live-refused-locked = Rummet är låst. Be värden låsa upp det.
live-refused-full = Rummet är fullt. Gränsen är { $most }.
live-refused-removed = Värden har tagit bort dig ur rummet.
live-refused-left = Du har lämnat rummet.
live-refused-replaced = Du har öppnat rummet någon annanstans.
live-refused-notHost = Det kan bara värden göra.
live-refused-notNow = Det går inte just nu.
live-refused-noSuchMember = Den spelaren har gått.
live-refused-badSettings = Det går inte att spela med de inställningarna.
live-refused-noPack = Servern har inte den ordlistan. Välj ett annat språk.
live-refused-tooFewPlayers = Ni är för få. Spelet kräver minst { $least }.
live-refused-tooManyComputers = Fler datorer kan inte vara med. Gränsen är { $most }.
live-refused-late = Ett drag nådde rummet för sent och räknas inte.
live-refused-tooManyMoves = Du har gjort alla drag som ett spel tillåter.
live-refused-illegal = Rummet tillät inte ett drag, så det räknas inte.
