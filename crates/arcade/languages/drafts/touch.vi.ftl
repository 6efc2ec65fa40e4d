lesson-swipe = Vuốt ở bất kỳ đâu để lái rắn
mirrored-buttons = Đảo bên nút cảm ứng
vibration = Rung
