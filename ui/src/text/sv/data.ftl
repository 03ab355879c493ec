### Model-translated from English. To correct a message, see docs/translating.md.

data-move-title = Flytta eller spara en kopia
data-move-about = Exporten lägger alla dina spel och inställningar i en fil. Importera den på en annan enhet, så läggs de till det som finns där.
data-export = Exportera
data-import = Importera
data-exported = { $count } spel och dina inställningar har exporterats
data-damaged-left-out =
    { $count ->
        [one] { $count } skadat spel hoppades över.
       *[other] { $count } skadade spel hoppades över.
    }
data-bring-back = Ta tillbaka
data-imported = Importerat
data-nothing-new = Inget nytt
data-no-games = Filen innehåller inga spel.
data-imported-added = { $count } spel lades till.
data-imported-updated = { $count } spel uppdaterades.
data-imported-settings =
    { $count ->
        [one] { $count } inställning togs över.
       *[other] { $count } inställningar togs över.
    }
data-imported-lists = Tillagda ordlistor: { $count }.
data-imported-known = { $count } spel fanns redan här.
data-imported-forked = { $count } spel har spelats vidare olika på de två enheterna. Båda varianterna sparas.
data-imported-sharesAMode = Flera spel av samma sort pågår nu. Alla finns på startsidan, under ”Pågående spel”.
data-imported-leftOut = { $count } spel som du har raderat eller gett upp här hoppades över.
data-sheets-title = För kalkylark
data-sheets-about = Spara en tabell som CSV-fil.
data-sheet-wordsRecords = Rekord i Ord
data-sheet-wordStatistics = Ordstatistik
data-sheet-blocksScores = Poäng i Destructo-Block
data-sheet-iceResults = Resultat i Ice Field
data-sheets-done =
    { $count ->
        [one] { $count } rad sparad
       *[other] { $count } rader sparade
    }
data-backups-title = Säkerhetskopior
data-backups-about = Adjoin säkerhetskopierar medan du spelar och lagar skador på egen hand. Kopiorna stannar på enheten: exportera för att ha en någon annanstans.
data-backups-none = { $games } spel här. Ingen säkerhetskopia än.
data-backups-last = { $games } spel här. Senaste säkerhetskopia: { $when }.
data-backups-error = Den senaste säkerhetskopieringen misslyckades. { $reason }
data-backups-folder = Allt ligger i:
data-backups-now = Säkerhetskopiera nu
data-backups-done = Säkerhetskopierat
data-working-export = Exporterar…
data-working-import = Importerar…
data-working-backup = Säkerhetskopierar…
data-failed-export = Inget exporterades
data-failed-import = Inget importerades
data-failed-backup = Ingen säkerhetskopia gjordes
data-cancelled = Avbrutet
data-saved-unreadable = Gick inte att öppna sist
data-saved-delete = Radera { $game }
data-saved-delete-title = Radera spelet?
data-saved-delete-body = { $game }. Det räknas inte bland dina rekord.
data-saved-delete-action = Radera
data-saved-none-title = Inga pågående spel
data-saved-none-detail = Ett spel som du lämnar väntar på dig här.
data-loss-nothing = Dina spel är oskadda
data-loss-games = Några spel gick förlorade
data-loss-changes = Dina senaste ändringar gick förlorade
data-loss-unknown = Dina spel skadades
data-repaired-whole =
    { $file ->
        [damaged] Filen med dina spel var skadad. Adjoin har återställt den utan att något gick förlorat.
       *[missing] Filen med dina spel saknades. Adjoin har återställt den utan att något gick förlorat.
    }
data-repaired-games =
    { $file ->
        [damaged] Filen med dina spel var skadad, och { $count } spel gick inte att rädda.
       *[missing] Filen med dina spel saknades, och { $count } spel gick inte att rädda.
    }
data-repaired-games-since =
    { $file ->
        [damaged] Filen med dina spel var skadad. Minst { $count } spel efter säkerhetskopian från { $when } gick inte att rädda, och sådana du raderat sedan dess kan vara tillbaka.
       *[missing] Filen med dina spel saknades. Minst { $count } spel efter säkerhetskopian från { $when } gick inte att rädda, och sådana du raderat sedan dess kan vara tillbaka.
    }
data-repaired-moves =
    { $file ->
        [damaged] Filen med dina spel var skadad, så spel och drag kan fattas.
       *[missing] Filen med dina spel saknades, så spel och drag kan fattas.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] Filen med dina spel var skadad. Spel och drag efter säkerhetskopian från { $when } kan fattas, och sådana du raderat sedan dess kan vara tillbaka.
       *[missing] Filen med dina spel saknades. Spel och drag efter säkerhetskopian från { $when } kan fattas, och sådana du raderat sedan dess kan vara tillbaka.
    }
data-repaired-set-aside = Den skadade filen har sparats i:
data-error-notAnExport = Den filen har inte exporterats av Adjoin. Leta efter en som heter ungefär adjoin-2026-12-25.json.
data-error-exportTooNew = Filen kommer från ett nyare Adjoin. Uppdatera för att importera den.
data-error-tooLarge = Filen är större än { $gigabytes } GB, vilket är det mesta Adjoin tar emot.
data-error-partTooLarge = En del av filen är större än { $megabytes } MB. Så är ingen export.
data-error-cutShort = Filen är ofullständig. Kopiera eller exportera den igen.
data-error-settingsTooLarge = Filens inställningar tar mer än { $kilobytes } kB. Så är ingen export.
data-error-tooManyForks =
    { $most ->
        [one] Filen har ett spel i mer än { $most } version. Så många sparar inte Adjoin.
       *[other] Filen har ett spel i mer än { $most } versioner. Så många sparar inte Adjoin.
    }
data-error-notUtf8 = Filen har sparats om i en annan kodning, till exempel ANSI. Spara den som UTF-8 eller exportera igen.
data-error-malformed = Filen är skadad. Kopiera eller exportera den igen.
data-error-malformed-at = Filen är skadad på rad { $line }. Kopiera eller exportera den igen.
data-error-badGame = Spel { $number } i filen är skadat eller kommer från ett nyare Adjoin. Exportera igen eller uppdatera.
data-error-diskFull = Där finns inget utrymme. Välj en annan plats.
data-error-readOnly = Där har Adjoin inte behörighet. Välj en annan plats.
data-error-file = Filen går inte att använda ({ $detail }).
data-error-working = En annan export eller import pågår fortfarande.
