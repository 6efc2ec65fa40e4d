snake-target-goal =
    { $count ->
        [one] Eat one apple without crashing.
       *[other] Eat { $count } apples without crashing.
    }
snake-apples-to-go = Apples to go
snake-moves-for-stars = { $count }-star moves left
snake-apples-short =
    { $count ->
        [one] One apple short
       *[other] { $count } apples short
    }
snake-for-three-stars = For 3 stars
snake-par =
    { $count ->
        [one] One move
       *[other] { NUMBER($count) } moves
    }
snake-skins = Snake skins
snake-skins-note = Stars from Snake's campaign earn new skins
snake-skin = Skin
snake-skin-bluebell = Bluebell
snake-skin-tiger = Tiger
snake-skin-candy = Candy
snake-skin-royal = Royal
snake-skin-frost = Frost
reward-takes-stars = Takes { $stars } campaign stars: { $count } to go.
guide-bonus-text = A golden apple counts as several, but only until its ring runs out.
