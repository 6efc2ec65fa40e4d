## Serving the page

serving-at = Grid Arcade đang chạy tại { $url }
serving-also-at = Nếu điện thoại không vào được, hãy thử { $url }
serving-scan = Hãy quét mã này bằng điện thoại dùng chung mạng:
serving-no-network = Thiết bị khác không vào được địa chỉ này. Hãy kết nối mạng, hoặc dùng --bind với một địa chỉ trong mạng.
serving-lan-tip = Để chơi trên điện thoại dùng chung mạng, hãy thêm --lan.
serving-stop = Nhấn Ctrl+C để dừng.
serving-no-page = Trang web chưa được tạo. Trong thư mục mã nguồn Grid Arcade, hãy chạy scripts/web --build, rồi chạy grid-arcade serve --web target/web

## Exporting and importing a profile

profile-exported = Đã xuất hồ sơ gồm { NUMBER($games) } ván đã chơi, { NUMBER($records) } kỷ lục, { NUMBER($replays) } bản ghi và { NUMBER($suspended) } ván đã lưu.
profile-left-out = Không đọc được { $file } nên tệp này không có trong hồ sơ xuất ra.
profile-not-exported = Hồ sơ quá lớn, không xuất được thành một tệp. Hãy chuyển bớt các bản ghi dài ra khỏi thư mục.
profile-imported = Đã nhập thêm { NUMBER($games) } ván đã chơi, { NUMBER($records) } kỷ lục, { NUMBER($replays) } bản ghi và { NUMBER($suspended) } ván đã lưu.
profile-nothing-new = Máy này đã có đủ mọi thứ trong hồ sơ đó.
profile-no-room = Có { $count } ván đã lưu không còn chỗ nên được đưa vào mục Xem lại.
profile-settings = Những cài đặt bạn chưa đổi nay được lấy theo hồ sơ đó.
profile-import-stopped = Chưa nhập xong; hãy khắc phục lỗi sau rồi nhập lại. { $cause }
profile-not-imported = Chưa nhập gì cả vì { $cause }
not-a-profile = đây không phải hồ sơ xuất từ Grid Arcade
profile-cut = tệp bị thiếu phần cuối; hãy chép hoặc xuất lại
profile-damaged = tệp bị hỏng ở dòng { $line }; hãy chép hoặc xuất lại
profile-wrong-check = tệp đã bị thay đổi sau khi xuất; hãy chép hoặc xuất lại
profile-too-large = tệp lớn hơn { NUMBER($limit) } MiB
profile-newer = tệp thuộc phiên bản mới hơn; hãy cập nhật Grid Arcade trên máy này
profile-bad-name = tên “{ $file }” trong hồ sơ không hợp lệ hoặc bị trùng
profile-damaged-member = “{ $file }” trong hồ sơ bị hỏng
profile-bad-replay = không phát lại được “{ $file }” trong hồ sơ ({ $cause })
