## Codes

code-unknown = Đây không phải là mã chia sẻ, liên kết, mã ván hay fumen.
code-cut = Mã bị thiếu một phần. Hãy sao chép đủ rồi thử lại.
code-damaged = Mã bị hỏng. Hãy nhờ người gửi gửi lại.
code-newer = Mã này được tạo từ bản mới hơn. Hãy cập nhật Grid Arcade để mở.
code-too-large = Nội dung của mã vượt quá giới hạn nên không được mở.
code-unplayable = Bản này không chơi được nội dung trong mã: { $cause }
seed-too-large = Số này quá lớn để làm mã ván.
fumen-unreadable = Không mở được fumen: { $cause }
too-long-for-code = Nội dung quá dài để tạo mã. Hãy chia sẻ bằng tệp.

## Sharing

share = Chia sẻ
share-what = Nội dung
shared-deal = Ván chơi
shared-level = Màn chơi
shared-replay = Bản ghi
copy-link = Chép liên kết
copy-code = Chép mã
code-length = Mã dài { NUMBER($count) } ký tự
deal-code-holds = Ai mở mã cũng bắt đầu giống hệt bạn. Không có gì được tải lên mạng.
level-code-holds = Mã chứa trọn màn chơi. Không có gì được tải lên mạng.
replay-code-holds = Mã chứa mọi nước đi. Không có gì được tải lên mạng.
no-code = Không có mã
too-long-for-qr = Quá dài để tạo mã QR. Hãy chép mã hoặc lưu thành tệp.
play-this-deal = Chơi ván này
played-with-help = Chơi có trợ giúp.
keep-in-my-levels = Lưu vào Màn của tôi
seed-needs-same-choices = Chọn giống nhau thì ván cũng giống nhau.
fumen = Fumen
fumen-page = Trang
animated-picture = Ảnh động
make-clip = Tạo ảnh GIF
clip-progress = Đã xong { $count }%
clip-length = Mười giây
clip-length-text = Muốn lấy đoạn khác xa hơn, hãy dừng bản ghi ở đoạn đó rồi chia sẻ.
