lesson-swipe = Swipe anywhere to steer
mirrored-buttons = Mirror touch buttons
vibration = Vibration
