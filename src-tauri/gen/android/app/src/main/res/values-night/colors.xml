<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#FF14171F</color>
</resources>
