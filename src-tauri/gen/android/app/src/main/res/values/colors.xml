<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#FFF6F1E7</color>
    <color name="tray">#FF2A3040</color>
</resources>
