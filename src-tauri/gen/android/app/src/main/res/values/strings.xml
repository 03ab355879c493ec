<resources>
    <string name="app_name">"Adjoin"</string>
    <string name="main_activity_title">"Adjoin"</string>
</resources>