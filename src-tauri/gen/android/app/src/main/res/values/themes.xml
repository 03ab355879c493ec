<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.adjoin" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- Seen while the app starts, and behind the system's bars. -->
        <item name="android:windowBackground">@color/paper</item>
    </style>
</resources>
