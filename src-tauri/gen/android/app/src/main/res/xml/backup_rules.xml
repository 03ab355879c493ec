<?xml version="1.0" encoding="utf-8"?>
<!-- Android 8, which refuses requireFlags. Backup.kt keeps these out of its cloud. -->
<full-backup-content>
    <include domain="root" path="adjoin.sqlite" />
    <include domain="root" path="adjoin.sqlite-wal" />
    <include domain="root" path="preferences.json" />
    <include domain="root" path="lists" />
</full-backup-content>
