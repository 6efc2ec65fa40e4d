## Blocks training

sprint-20 = Nước rút 20
sprint-40 = Nước rút 40
sprint-100 = Nước rút 100
puzzles = Giải thế
finesse = Luyện phím
blocks-sprint-20 = 20 hàng, tốc độ rơi không đổi
blocks-sprint-40 = 40 hàng, tốc độ rơi không đổi
blocks-sprint-100 = 100 hàng, tốc độ rơi không đổi
blocks-puzzles = T-spin, sạch bàn và khai cuộc
blocks-finesse = Tập đặt khối bằng ít phím nhất
option-race = Cự ly
option-sprint = 40 hàng, nhanh dần
option-sprint-20 = 20 hàng
option-sprint-40 = 40 hàng
option-sprint-100 = 100 hàng
pieces = Số khối
pieces-left = Khối còn lại
keys-per-piece = Phím mỗi khối
finesse-accuracy = Độ chính xác
finesse-goal = Hãy bấm ít phím nhất. Khối nào thừa phím sẽ phải đặt lại.
finesse-verdict =
    { $count ->
        [0] Không cần phím nào
       *[other] Chỉ cần { $count } phím
    }, bạn bấm { $pressed }
finesse-just-drop = Cứ thả xuống
finesse-left-wall = Sát mép trái
finesse-right-wall = Sát mép phải
clear-goal = Mục tiêu: { $name }.
perfect-clear-goal = Xóa sạch cả bàn.
queue-goal = Đặt hết các khối.
out-of-pieces = Đã hết khối.
clear-missed = Chưa đạt: { $name }
third-star-with-no-undo = Không hoàn tác thì được ba sao.
redo = Làm lại
firm-drop = Hạ sát đáy
firm-drop-note = Hạ khối xuống mà chưa khóa. Có hiệu lực từ ván sau.
controls-note = Chọn một thao tác để đổi hoặc thêm phím và nút
change-key = Đổi
add-key = Thêm phím hoặc nút
remove-key = Bỏ phím { $key }
remove-button = Bỏ nút tay cầm { $key }
repeat-cut = Ngưng lặp khi xoay hoặc có khối mới (DCD)
ghost = Bóng của khối
previews = Số khối xem trước
firm-drop-button = Nút cảm ứng xuống hạ khối sát đáy
tryout = Chơi thử
tryout-note = Thử ngay các cài đặt bên dưới
tryout-goal = Hãy thử độ nhạy. Ván này không được lưu.
blocks-chapter-1 = Phố lên đèn
blocks-chapter-2 = Ngõ nhỏ
blocks-chapter-3 = Đêm khai cuộc
hint-place = Đặt khối vào các vòng tròn
hint-hold-first = Giữ khối, rồi lấp các vòng tròn
hint-dead-end = Bí rồi, hãy hoàn tác thêm
guide-kicks = Xoay lách
guide-kicks-text = Khi không đủ chỗ xoay, khối tự lách sang ô bên cạnh, nhờ đó lọt được vào chỗ không thể thả thẳng.
guide-perfect-clear-text = Xóa hàng sao cho không còn sót ô nào.
guide-puzzles-text =
    Khối đứng yên đến khi bạn thả. Hoàn tác sẽ chỉ chỗ đặt khối, nhưng bạn mất ngôi sao thứ ba.
