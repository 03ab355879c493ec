<?xml version="1.0" encoding="utf-8"?>
<!-- Android 9 to 11. A rule needs all of its flags, so each route has rules of its own. -->
<full-backup-content>
    <include domain="root" path="adjoin.sqlite" requireFlags="clientSideEncryption" />
    <include domain="root" path="adjoin.sqlite-wal" requireFlags="clientSideEncryption" />
    <include domain="root" path="preferences.json" requireFlags="clientSideEncryption" />
    <include domain="root" path="lists" requireFlags="clientSideEncryption" />
    <include domain="root" path="adjoin.sqlite" requireFlags="deviceToDeviceTransfer" />
    <include domain="root" path="adjoin.sqlite-wal" requireFlags="deviceToDeviceTransfer" />
    <include domain="root" path="preferences.json" requireFlags="deviceToDeviceTransfer" />
    <include domain="root" path="lists" requireFlags="deviceToDeviceTransfer" />
</full-backup-content>
