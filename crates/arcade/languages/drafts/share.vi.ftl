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
