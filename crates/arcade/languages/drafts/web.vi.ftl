browser-will-not-copy = Trình duyệt không cho sao chép.
browser-will-not-paste = Trình duyệt không cho đọc bộ nhớ tạm. Hãy nhấn Ctrl-V trong ô nhập, hoặc chạm và giữ ô đó.
browser-will-not-read = Trình duyệt không đọc được mục này. Có phải là một thư mục không?
