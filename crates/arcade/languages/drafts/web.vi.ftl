## The web page

value-before = { $item }: lùi
value-after = { $item }: tiến
storage-full = Không lưu được vì trình duyệt đã hết chỗ cho trang này. Bạn vẫn có thể chơi tiếp.
storage-denied = Không lưu được vì trình duyệt không cho trang này lưu dữ liệu. Bạn vẫn có thể chơi tiếp.
needs-javascript = Grid Arcade cần JavaScript, nhưng trình duyệt này đang tắt JavaScript.
needs-webassembly = Grid Arcade cần WebAssembly có SIMD. Hãy bật tính năng này hoặc thử một trình duyệt mới hơn.
needs-webgl = Grid Arcade cần WebGL2. Hãy bật tăng tốc đồ họa hoặc thử một trình duyệt mới hơn.
cannot-load = Không tải được Grid Arcade. Hãy kiểm tra kết nối mạng rồi tải lại trang.
crashed = Grid Arcade đã dừng vì gặp lỗi. Hãy tải lại trang để chơi tiếp từ lần lưu gần nhất.
reload = Tải lại
