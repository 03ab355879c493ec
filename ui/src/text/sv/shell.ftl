### Model-translated from English. To correct a message, see docs/translating.md.

app-name = Adjoin
app-tagline = Spel om vad som nuddar vad
app-back = Tillbaka
app-cancel = Avbryt
app-close = Stäng
app-copy = Kopiera
app-copied = Kopierat
app-copy-failed = Det gick inte att kopiera. Markera texten och kopiera den själv.
app-continue = Fortsätt
app-in-play = Pågår
app-open-in-app = Öppna i appen
app-loading = Laddar…
app-failed = Det gick inte
app-try-again = Försök igen
app-show-more = Visa mer
app-statistics = Statistik
app-settings = Inställningar
app-about = Om
app-data = Dina data
app-data-detail = Export, import och säkerhetskopior
app-in-progress = Pågående spel
app-in-progress-detail = { $count } spel till att komma tillbaka till
app-ordinal =
    { ORDINAL($rank) ->
        [one] { $rank }:a
       *[other] { $rank }:e
    }
error-stale = Spelet har gått vidare. Försök igen.
error-over = Det spelet är slut.
error-paused = Spelet är pausat.
error-timeUp = Tiden är ute.
error-noSuchGame = Det spelet finns inte längre.
error-savedGame = Ett sådant spel pågår redan.
error-unreadable = Den här versionen av Adjoin kan inte öppna spelet. Dina andra spel är oskadda.
error-gameTooNew = Spelet sparades av ett nyare Adjoin och är orört. Uppdatera för att öppna det.
error-notYours = Det draget är en annan spelares.
error-badName = Ett namn har högst 16 tecken.
error-invalidPreference = Det värdet är inte tillåtet.
error-packMissing = Spelets språk finns inte på enheten. Hämta det i Inställningar.
error-notDownloaded = En del av Adjoin är inte hämtad än. Kontrollera anslutningen och försök igen.
error-internal = Något gick fel i Adjoin: { $detail }
error-storage-diskFull = Lagringen är full, så det sparades inte. Frigör utrymme och försök igen.
error-storage-readOnly = Adjoin kan inte skriva i sin datamapp. Kontrollera behörigheterna och försök igen.
error-storage-busy = Ett annat Adjoin använder dina spel. Stäng det och försök igen.
error-storage-damaged = Adjoins data är skadade och går inte att läsa. Inget har raderats.
error-storage-tooNew = Dina spel sparades av ett nyare Adjoin och är orörda. Uppdatera för att öppna dem.
error-storage-other = Adjoin kunde inte läsa eller spara sina data. Försök igen.
