### The ways into live play, on Home and in Words.

friends-title = Play with friends
friends-race = Race the computer
friends-race-detail = Words against computer opponents, with no network
