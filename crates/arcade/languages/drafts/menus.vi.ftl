levels-won = Đã qua { $won }/{ $count } màn
all-modes = Mọi chế độ
replays-show = Hiển thị
replays-all = Tất cả
replays-won = Ván thắng
replays-best = Có huy chương
replays-no-match = Không có ván nào như vậy
replays-no-match-text = Hãy chọn trò khác, hoặc hiển thị tất cả.
