<?xml version="1.0" encoding="utf-8"?>
<!--
  Android 12 and later. Tauri's data folder is the domain "root". Nothing else in it goes: backups
  would use up the quota, and the working files belong to this device's copy of the database.
-->
<data-extraction-rules>
    <!-- The database holds the leaderboard's secret. -->
    <cloud-backup disableIfNoEncryptionCapabilities="true">
        <include domain="root" path="adjoin.sqlite" />
        <include domain="root" path="adjoin.sqlite-wal" />
        <include domain="root" path="preferences.json" />
        <include domain="root" path="lists" />
    </cloud-backup>
    <device-transfer>
        <include domain="root" path="adjoin.sqlite" />
        <include domain="root" path="adjoin.sqlite-wal" />
        <include domain="root" path="preferences.json" />
        <include domain="root" path="lists" />
    </device-transfer>
</data-extraction-rules>
