### Export, import, backups, repair, and the games in progress.

data-move-title = Move or keep a copy
data-move-about = Export puts all your games and settings in one file. Import it on another device, and it joins what is there.
data-export = Export
data-import = Import
data-exported =
    { $count ->
        [one] Exported { $count } game and your settings
       *[other] Exported { $count } games and your settings
    }
data-damaged-left-out =
    { $count ->
        [one] { $count } damaged game was left out.
       *[other] { $count } damaged games were left out.
    }
# The games that an import left out.
data-bring-back =
    { $count ->
        [1] Bring it back
       *[other] Bring them back
    }
data-imported = Imported
data-nothing-new = Nothing new
data-no-games = That file has no games in it.
data-imported-added =
    { $count ->
        [one] { $count } game added.
       *[other] { $count } games added.
    }
data-imported-updated =
    { $count ->
        [one] { $count } game brought up to date.
       *[other] { $count } games brought up to date.
    }
data-imported-settings =
    { $count ->
        [one] { $count } setting applied.
       *[other] { $count } settings applied.
    }
data-imported-lists = Word lists added: { $count }.
data-imported-known =
    { $count ->
        [one] { $count } game was already here.
       *[other] { $count } games were already here.
    }
data-imported-forked =
    { $count ->
        [one] { $count } game was played on differently on the two devices. Both ways are kept.
       *[other] { $count } games were played on differently on the two devices. Both ways are kept.
    }
data-imported-sharesAMode = More than one game of a kind is now in progress. They are all under Games in progress, on the home screen.
data-imported-leftOut =
    { $count ->
        [one] { $count } game that you deleted or gave up here was left out.
       *[other] { $count } games that you deleted or gave up here were left out.
    }
data-sheets-title = For a spreadsheet
data-sheets-about = Save a table as a CSV file.
data-sheet-wordsRecords = Words records
data-sheet-wordStatistics = Word statistics
data-sheet-blocksScores = Destructo-Block scores
data-sheet-iceResults = Ice Field results
data-sheets-done =
    { $count ->
        [one] Saved { $count } row
       *[other] Saved { $count } rows
    }
data-backups-title = Backups
data-backups-about = Adjoin backs up your games as you play, and repairs damage by itself. These backups stay on this device: export to keep a copy elsewhere.
data-backups-none =
    { $games ->
        [one] { $games } game here. No backup yet.
       *[other] { $games } games here. No backup yet.
    }
data-backups-last =
    { $games ->
        [one] { $games } game here. Last backup: { $when }.
       *[other] { $games } games here. Last backup: { $when }.
    }
# $reason is a whole sentence.
data-backups-error = The last backup failed. { $reason }
data-backups-folder = Everything is kept in:
data-backups-now = Back up now
data-backups-done = Backed up
data-working-export = Exporting…
data-working-import = Importing…
data-working-backup = Backing up…
data-failed-export = Nothing was exported
data-failed-import = Nothing was imported
data-failed-backup = No backup was made
data-cancelled = Cancelled
data-saved-unreadable = It didn't open last time
# $game describes it: "Words: Classic, 23 points".
data-saved-delete = Delete { $game }
data-saved-delete-title = Delete this game?
data-saved-delete-body = { $game }. It won't count in your records.
data-saved-delete-action = Delete
data-saved-none-title = No games in progress
data-saved-none-detail = A game that you leave waits for you here.
data-loss-nothing = Your games are safe
data-loss-games = Some games were lost
data-loss-changes = Your latest changes were lost
data-loss-unknown = Your games were damaged
data-repaired-whole =
    { $file ->
        [damaged] The file that holds your games was damaged, and Adjoin has repaired it with nothing lost.
       *[missing] The file that holds your games was missing, and Adjoin has repaired it with nothing lost.
    }
data-repaired-games =
    { $file ->
        [damaged]
            { $count ->
                [one] The file that holds your games was damaged, and { $count } game could not be recovered.
               *[other] The file that holds your games was damaged, and { $count } games could not be recovered.
            }
       *[missing]
            { $count ->
                [one] The file that holds your games was missing, and { $count } game could not be recovered.
               *[other] The file that holds your games was missing, and { $count } games could not be recovered.
            }
    }
data-repaired-games-since =
    { $file ->
        [damaged]
            { $count ->
                [one] The file that holds your games was damaged, and at least { $count } game played since the backup of { $when } could not be recovered, and any that you deleted since may be back.
               *[other] The file that holds your games was damaged, and at least { $count } games played since the backup of { $when } could not be recovered, and any that you deleted since may be back.
            }
       *[missing]
            { $count ->
                [one] The file that holds your games was missing, and at least { $count } game played since the backup of { $when } could not be recovered, and any that you deleted since may be back.
               *[other] The file that holds your games was missing, and at least { $count } games played since the backup of { $when } could not be recovered, and any that you deleted since may be back.
            }
    }
data-repaired-moves =
    { $file ->
        [damaged] The file that holds your games was damaged, so games and moves in it may be missing.
       *[missing] The file that holds your games was missing, so games and moves in it may be missing.
    }
data-repaired-moves-since =
    { $file ->
        [damaged] The file that holds your games was damaged, so games and moves since the backup of { $when } may be missing, and any that you deleted since may be back.
       *[missing] The file that holds your games was missing, so games and moves since the backup of { $when } may be missing, and any that you deleted since may be back.
    }
data-repaired-set-aside = The damaged file has been kept, in:

## Why a file was refused.

data-error-notAnExport = That isn't a file that Adjoin exported. Look for one named like adjoin-2026-12-25.json.
data-error-exportTooNew = That file is from a newer Adjoin. Update this one to import it.
data-error-tooLarge = The file is larger than { $gigabytes } GB, the most that Adjoin takes.
data-error-partTooLarge = That file has a part larger than { $megabytes } MB, which no export has.
data-error-cutShort = That file is cut short. Copy or export it again.
data-error-settingsTooLarge = That file's settings take more than { $kilobytes } KB, which no export's do.
data-error-tooManyForks =
    { $most ->
        [one] That file has one game in more than { $most } version, which is more than Adjoin keeps.
       *[other] That file has one game in more than { $most } versions, which is more than Adjoin keeps.
    }
data-error-notUtf8 = That file was saved again in another encoding, such as ANSI. Save it as UTF-8, or export it again.
data-error-malformed = That file is damaged. Copy or export it again.
data-error-malformed-at = That file is damaged at line { $line }. Copy or export it again.
data-error-badGame = Game { $number } in that file is damaged, or is from a newer Adjoin. Export it again, or update this one.
data-error-diskFull = There is no room there. Choose another place.
data-error-readOnly = Adjoin isn't allowed there. Choose another place.
# $detail is the system's own reason.
data-error-file = That file can't be used ({ $detail }).
data-error-working = Another export or import is still under way.
