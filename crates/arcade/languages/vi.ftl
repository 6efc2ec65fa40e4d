# Vietnamese. Letters are precomposed, with no combining accents.

## The language

language-in-english = Vietnamese
language-own-name = Tiếng Việt
thousands-separator = .
decimal-separator = ,
date-format = %d/%m/%Y, %H:%M

## Games and modes

onet = Nối thú
blocks = Xếp hình
sushi-match = Ghép sushi
snake = Rắn săn mồi
onet-blurb = Nối từng cặp thú
blocks-blurb = Xếp khối, xóa hàng
sushi-blurb = Ghép ba món trở lên
snake-blurb = Ăn táo và lớn dần
classic = Cổ điển
marathon = Đường dài
campaign = Vượt màn
zen = Thư giãn
sprint = Nước rút
ultra = Hai phút
dig = Đào sâu
timed = Tính giờ
wrap = Xuyên tường
strict = Khắt khe
onet-classic = Dọn bàn 8×8 trong năm phút
onet-marathon = Bàn lớn, mỗi vòng một kiểu dồn
onet-campaign = Màn sau lớn hơn, nhanh hơn
onet-zen = Không tính giờ, được hoàn tác
blocks-classic = Tốc độ đều, mỗi hàng một điểm
blocks-marathon = Xóa 150 hàng, tốc độ tăng dần
blocks-sprint = Đua xóa 20, 40 hoặc 100 hàng
blocks-ultra = Ghi điểm cao nhất trong hai phút
blocks-dig = Đào qua lớp gạch thật nhanh
blocks-zen = Chơi mãi không vội, được hoàn tác
sushi-classic = Ghi điểm cao nhất trong 30 lượt
sushi-timed = Ghi điểm cao nhất trong 90 giây
sushi-zen = Chơi mãi không vội, được hoàn tác
sushi-campaign = Thạch, thùng gỗ, ổ khóa và hơn nữa
snake-classic = Bốn bức tường, tốc độ tùy chọn
snake-wrap = Ra cạnh này, vào cạnh kia
snake-campaign = Mê cung, cổng dịch chuyển, mồi thưởng
snake-strict = Phủ kín bàn, chạm đuôi cũng thua

## Chapters

onet-chapter-1 = Đồng cỏ ban mai
onet-chapter-2 = Đồi lộng gió
onet-chapter-3 = Chiều vàng
onet-chapter-4 = Thung lũng đá
sushi-chapter-1 = Quán vỉa hè
sushi-chapter-2 = Chợ cá
sushi-chapter-3 = Quán trà
sushi-chapter-4 = Tiệc hoa đào
sushi-chapter-5 = Bếp wasabi
snake-chapter-1 = Vườn sau nhà
snake-chapter-2 = Vườn cây ăn quả
snake-chapter-3 = Mê cung đêm trăng

## Menus

tagline = Trò chơi kinh điển, miễn phí, chơi cùng bạn bè
continue = Chơi tiếp
suspended-games = Ván đã lưu
play = Chơi
records = Kỷ lục
replays = Xem lại
settings = Cài đặt
credits = Giới thiệu
quit = Thoát
back = Quay lại
cancel = Hủy
choose = Chọn
menu = Về menu
how-to-play = Cách chơi
game = Trò chơi
mode = Chế độ
level-numbered = Màn { $level }
locked = Chưa mở
stars-earned = Đã đạt { $earned } trên { $count } sao
best = Kỷ lục
previous-best = Kỷ lục cũ
best-is = Kỷ lục { $result }
points = { NUMBER($count) } điểm
totals = { NUMBER($games) } ván · { NUMBER($wins) } ván thắng · Đã chơi { $time }
no-records = Chưa có kỷ lục
no-records-yet = Hãy chơi hết một ván. Mười thành tích tốt nhất sẽ hiện ở đây.
no-replays = Chưa có ván nào
no-replays-yet = Mọi ván đã chơi xong đều xem lại được ở đây.
replays-kept = Lưu { $count } ván mới nhất và mọi ván lập kỷ lục
won = Thắng
lost = Thua
unfinished = Chưa xong
bot = Máy chơi
replay = Xem lại
loading = Đang tải…
custom-level = Màn tự tạo
levels-won = Đã qua { $won }/{ $count } màn
all-modes = Mọi chế độ
replays-show = Hiển thị
replays-all = Tất cả
replays-won = Ván thắng
replays-best = Có huy chương
replays-no-match = Không có ván nào như vậy
replays-no-match-text = Hãy chọn trò khác, hoặc hiển thị tất cả.

## Dialogs

paused = Tạm dừng
resume = Tiếp tục
new-game = Ván mới
finish-game = Kết thúc ván này
leave = Rời ván
save-and-leave = Lưu và rời ván
confirm-new-game = Bắt đầu ván mới?
this-game-is-lost = Ván đang chơi sẽ không được lưu.
you-win = Bạn thắng rồi!
well-played = Chơi hay lắm!
game-over = Thua rồi!
times-up = Hết giờ!
new-record = Kỷ lục mới!
place = Hạng
not-counted = Không tính
deal-seen-before = Ván đã chơi trước đó
seed = Mã ván
next-level = Màn tiếp theo
play-again = Chơi lại
same-deal = Chơi lại bàn cũ
watch-replay = Xem lại
board-cleared = Bạn đã dọn sạch bàn.
board-filled = Rắn đã phủ kín bàn.
goal-reached = Bạn đã hoàn thành mục tiêu.
out-of-time = Đã hết giờ.
out-of-moves = Đã hết lượt đi.
no-move-left = Không còn nước đi nào.
well-is-full = Khối đã chạm đỉnh.
hit-wall = Rắn đâm vào tường.
hit-body = Rắn đâm vào thân mình.
hit-tail = Rắn cắn phải đuôi mình.

## Round the board

goal = Mục tiêu
score = Điểm
time = Thời gian
time-left = Giờ còn lại
level = Cấp
stage = Vòng
rows = Số hàng
next = Kế tiếp
moves = Số bước
moves-left = Lượt còn lại
tiles-left = Ô còn lại
streak = Chuỗi
longest-streak = Chuỗi dài nhất
hints-left = Gợi ý còn lại
hints-used = Gợi ý đã dùng
shuffles-left = Lượt xáo
shuffles-used = Đã xáo
pieces-per-second = Khối/giây
finesse-faults = Lỗi thừa phím
best-combo = Combo dài nhất
points-to-go = Còn thiếu
jelly-left = Thạch còn lại
wasabi-left = Mù tạt còn lại
ingredients-left = Cơm còn lại
to-collect = Cần thu thập
stars-at = { $count } sao: { NUMBER($points) }
onet-goal = Nối từng cặp để dọn sạch bàn.
blocks-goal = Lấp đầy hàng để xóa, đừng để khối chất lên đỉnh.
ultra-goal = Ghi thật nhiều điểm trước khi hết giờ.
rows-goal = Xóa { $count } hàng.
dig-goal = Xóa { $count } hàng gạch xám.
sushi-goal = Đổi chỗ hai món cạnh nhau để có ba món giống nhau thẳng hàng.
score-goal = Đạt { NUMBER($count) } điểm.
jelly-goal = Phá hết thạch bằng cách ghép ngay trên thạch.
wasabi-warning = Ghép sát mù tạt, kẻo nó lan ra.
wasabi-goal = Phá hết mù tạt: ghép sát bên, kẻo nó lan ra.
ingredients-goal = Đưa hết các bát cơm xuống đáy.
collect-goal = Thu thập đủ các món được yêu cầu.
snake-goal = Ăn táo, tránh tường và thân mình.
wrap-goal = Ăn táo, tránh thân mình. Các cạnh đều đi xuyên được.
strict-goal = Phủ kín bàn. Chạm vào đuôi cũng thua.
snake-target-goal = Ăn { $count } quả táo mà không va chạm.
steer-to-start = Chọn hướng để bắt đầu
reshuffled = Hết nước đi, xáo lại
cascade-of = Liên hoàn ×{ $count }
finale = Hoàn thành!
skip-finale = Chạm hoặc bấm để bỏ qua
spin = T-spin
back-to-back = Nối tiếp
perfect-clear = Sạch bàn

## Onet at play

onet-streak-good = Hay lắm!
onet-streak-great = Tuyệt vời!
onet-streak-superb = Quá đỉnh!
onet-points-times = Điểm ×{ $count }
onet-cleared = Sạch bàn!
onet-time-bonus = Thưởng thời gian +{ NUMBER($count) }
onet-time-up = Hết giờ!
onet-stuck = Hết đường nối!
onet-no-hints = Hết lượt gợi ý
onet-no-shuffles = Hết lượt xáo
onet-pairs-short = Còn { NUMBER($count) } cặp nữa là xong
onet-pairs-short-of-stage = Còn { NUMBER($count) } cặp nữa là qua vòng

## Blocks at play

blocks-level-up = Lên cấp!
blocks-rows-left = Hàng còn lại
blocks-combo = Combo
blocks-back-to-back-short = Nối tiếp
blocks-back-to-back-ready = Sẵn sàng
blocks-rows-short = Chỉ thiếu { $count } hàng

## Sushi Match at play

sushi-good-cascade = Ngon quá!
sushi-great-cascade = Ngon tuyệt!
sushi-superb-cascade = Tuyệt đỉnh!
sushi-two-striped = Song đũa hợp bích!
sushi-striped-and-wrapped = Rồng cuộn!
sushi-two-wrapped = Trống sấm!
sushi-bomb-and-striped = Bão đũa!
sushi-bomb-and-wrapped = Lễ hội pháo hoa!
sushi-two-bombs = Đại tiệc hoàng gia!
sushi-points-short = Còn thiếu { NUMBER($count) } điểm
sushi-jelly-short = Còn sót { NUMBER($count) } lớp thạch
sushi-wasabi-short = Còn sót { NUMBER($count) } ô mù tạt
sushi-rice-short = Còn thiếu { NUMBER($count) } bát cơm
sushi-plates-short = Còn thiếu { NUMBER($count) } đĩa
sushi-goals-short = Còn { $count } mục tiêu chưa xong

## Snake at play

snake-apples-to-go = Táo cần ăn
snake-moves-for-stars = Bước để đạt { $count } sao
snake-apples-short = Còn thiếu { $count } quả táo
snake-for-three-stars = Mốc 3 sao
snake-par = { NUMBER($count) } bước
snake-skins = Trang phục rắn
snake-skins-note = Gom sao khi vượt màn để mở trang phục mới
snake-skin = Trang phục
snake-skin-bluebell = Chấm bi
snake-skin-tiger = Vằn hổ
snake-skin-candy = Kẹo ngọt
snake-skin-royal = Hoàng gia
snake-skin-frost = Băng giá
reward-takes-stars = Cần { $stars } sao để mở, còn thiếu { $count } sao.

## How a game ends

out-of-moves-title = Hết lượt!
retry = Thử lại
new-deal = xáo bàn mới
new-pieces = dãy khối mới
same-pieces = Chơi lại dãy khối cũ
new-apples = táo ở chỗ mới
same-apples = Chơi lại, táo như cũ
short-of-best = Kém kỷ lục { NUMBER($count) } điểm
behind-best = Chậm hơn kỷ lục { $seconds } giây
level-with-best = Bằng kỷ lục của bạn

## Lessons

lesson-pair = Chọn hai ô giống nhau
lesson-twin = Giờ chọn ô còn lại
lesson-swap = Đổi chỗ hai món này để có ba món thẳng hàng
lesson-steer = Lái rắn tới quả táo
lesson-move = Di chuyển khối
lesson-turn = Giờ xoay khối
lesson-drop = Thả xuống. Xếp đầy hàng để xóa
new-idea = Mới: { $name }
lesson-swipe = Vuốt ở bất kỳ đâu để lái rắn

## Names of keys

key-space = Phím cách
key-backspace = Xóa lùi
key-delete = Xóa
key-page-up = Lên trang
key-page-down = Xuống trang
key-left-shift = Shift trái
key-right-shift = Shift phải
key-left-ctrl = Ctrl trái
key-right-ctrl = Ctrl phải
key-left-alt = Alt trái
key-right-alt = Alt phải
key-numpad = Phím số { $count }

## Controls

move = Di chuyển
steer = Đổi hướng
up = Lên
down = Xuống
left = Trái
right = Phải
select = Chọn
hint = Gợi ý
shuffle = Xáo lại
move-left = Sang trái
move-right = Sang phải
soft-drop = Rơi nhanh
hard-drop = Thả ngay
turn-right = Xoay phải
turn-left = Xoay trái
turn-half = Xoay 180°
hold = Giữ khối
undo = Hoàn tác
pause = Tạm dừng
rewind = Lùi 5 giây
play-pause = Phát / dừng
single-step = Từng bước
skip = Tới 5 giây
slower = Chậm hơn
faster = Nhanh hơn
previous-tip = Mẹo trước
next-tip = Mẹo sau
take-over = Chơi từ đây

## Settings

language = Ngôn ngữ
automatic = Tự động
music = Nhạc nền
effects = Hiệu ứng âm thanh
full-screen = Toàn màn hình
colour-blind = Màu và hoa văn cho người mù màu
reduced-motion = Giảm chuyển động
idle-hints = Tự gợi ý trong Ghép sushi
on = Bật
off = Tắt
instant = Tức thì
controls = Điều khiển
controls-note = Chọn một thao tác để đổi hoặc thêm phím và nút
press-to-bind = Bấm một phím hoặc nút tay cầm. Bấm Esc để hủy.
keys-and-pad = { $keys }  ·  Tay cầm: { $buttons }
conflict = { $key } đang trùng với { $control }
export-profile = Xuất hồ sơ
import-profile = Nhập hồ sơ
reset-controls = Khôi phục điều khiển mặc định
all-games = Mọi trò chơi
handling = Độ nhạy Xếp hình
handling-note = Thay đổi có hiệu lực từ ván sau
repeat-delay = Độ trễ lặp phím (DAS)
repeat-rate = Nhịp lặp phím (ARR)
soft-drop-speed = Tốc độ rơi nhanh
initial-turn = Xoay sẵn khối sau khi đè phím
initial-hold = Đổi sẵn khối sau khi đè phím
hard-drop-guard = Chống thả nhầm khối vừa xuất hiện
piece-colours = Màu khối
colour-set = Bộ màu
piece-named = Khối { $key }
mirrored-buttons = Đảo bên nút cảm ứng
vibration = Rung

## Notices

disk-full = Không lưu được vì ổ đĩa đã đầy. Bạn vẫn có thể chơi tiếp.
cannot-save = Không lưu được vì không ghi được vào thư mục của trò chơi. Bạn vẫn có thể chơi tiếp.
read-only = Không lưu được vì { $file } là tệp chỉ đọc. Bạn vẫn có thể chơi tiếp.
cannot-open = Không mở được: { $cause }
file-missing = Không mở được { $file } vì tệp đã bị chuyển đi hoặc xóa.
file-unreadable = Không đọc được { $file } ({ $cause }). Hãy kiểm tra quyền truy cập.
file-too-large = Không mở được { $file } vì tệp lớn hơn { NUMBER($limit) } MiB.
file-faulty = Không mở được { $file }: { $cause }
file-damaged = Không đọc được một tệp bị hỏng. Tệp được giữ lại với tên { $file }.
file-newer = { $file } thuộc phiên bản mới hơn nên được giữ nguyên.
bad-setting = settings.toml, dòng { $line }: đã bỏ qua “{ $name }” ({ $cause })
bad-settings-heading = settings.toml, dòng { $line }: tiêu đề bị gõ sai, được hiểu là [{ $table }]
bad-settings-encoding =
    settings.toml, dòng { $line }: có ký tự không theo UTF-8; hãy lưu tệp dạng UTF-8
more-bad-settings = Còn { $count } dòng bị lỗi: { $lines }
no-such-setting = không có cài đặt này
no-such-heading = không có tiêu đề này
no-such-name = không có tên này
set-twice = đã được đặt ở dòng { $line }
did-you-mean = có phải ý bạn là “{ $name }”?
did-you-mean-setting = có phải ý bạn là “{ $name }”, trong [{ $table }]?
use-text = hãy viết trong dấu ngoặc kép
use-true-or-false = hãy dùng true hoặc false
use-number = hãy dùng số nguyên từ { $least } đến { $most }
use-size = hãy dùng kích thước từ "{ $least }" đến "{ $most }"
use-colour = hãy dùng "auto" hoặc "#rrggbb"
terminal-too-small = Cần cửa sổ dòng lệnh cỡ { $needed }, hiện chỉ có { $present }.

## Credits

credit-program = Chương trình
credit-program-text =
    Do cộng đồng Grid Arcade phát triển, theo giấy phép MIT hoặc Apache 2.0. Chỉ dùng mạng khi bạn chơi trực tuyến.
credit-pictures = Hình ảnh
credit-pictures-text =
    Hình thú và đồng hồ báo thức lấy từ Twemoji, © Twitter, Inc. và những người đóng góp, theo giấy phép CC BY 4.0.
credit-font = Phông chữ
credit-font-text = Noto Sans, © Google, theo giấy phép SIL Open Font License 1.1.
credit-sound = Nhạc và âm thanh
credit-sound-text = Được viết riêng cho Grid Arcade và tổng hợp ngay khi bạn chơi.

## How to play

guide-pairs = Nối cặp
guide-pairs-text =
    Chọn hai ô giống nhau. Chúng biến mất nếu có đường trống nối được, rẽ tối đa hai lần.
guide-onet-streak-text = Nối thật nhanh các cặp liên tiếp để được nhân điểm, tối đa mười lần.
guide-clock = Thời gian
guide-clock-text = Dọn sạch bàn trước khi hết giờ. Mỗi cặp nối được cộng thêm chút thời gian.
guide-slides = Dồn ô
guide-slides-text = Khi quanh bàn có mũi tên, các ô sẽ dồn theo hướng đó sau mỗi cặp.
guide-stones = Đá
guide-stones-text = Đá luôn nằm yên một chỗ. Đường nối phải đi vòng qua đá, và các ô bị dồn sẽ dừng khi chạm đá.
guide-help = Gợi ý và xáo lại
guide-help-text =
    Bàn nào cũng có cách giải. Ở chế độ Đường dài và Vượt màn, hết nước đi sẽ tốn một lượt xáo.
guide-stars = Sao
guide-onet-stars-text =
    Một sao khi thắng, một sao nếu không dùng gợi ý hay xáo lại, một sao nếu còn một phần ba thời gian.
guide-rows = Xóa hàng
guide-rows-text =
    Di chuyển, xoay rồi thả từng khối. Hàng đầy sẽ biến mất. Trừ chế độ Cổ điển, xóa nhiều hàng một lúc được nhiều điểm hơn.
guide-hold-text = Cất một khối để dùng sau. Mỗi khối chỉ được đổi một lần.
guide-spin-text = Xoay khối T vào khe sao cho ba góc của nó đều bị chặn.
guide-streaks = Combo và nối tiếp
guide-streaks-text =
    Xóa hàng bằng nhiều khối liền nhau là combo. Xóa bốn hàng hoặc T-spin liên tiếp được gấp rưỡi điểm.
guide-finesse-text = Tính mỗi khi bạn đặt một khối bằng nhiều phím hơn mức cần thiết.
guide-swap = Đổi chỗ
guide-swap-text = Đổi chỗ hai món cạnh nhau để ba món giống nhau thẳng hàng.
striped = Món sọc
striped-text = Bốn món thẳng hàng. Xóa cả một hàng hoặc một cột.
wrapped = Món gói
wrapped-text = Hình chữ L, chữ T hoặc chữ thập. Nổ hai lần, mỗi lần 3×3 ô.
colour-bomb = Bom màu
colour-bomb-text = Năm món thẳng hàng. Đổi với một món để xóa mọi món cùng loại.
guide-combos = Kết hợp
guide-combos-text = Đổi chỗ hai món đặc biệt để tạo vụ nổ lớn hơn nhiều.
jelly = Thạch
jelly-text = Ghép ngay trên ô thạch, mỗi lần mất một lớp.
crate = Thùng gỗ
crate-text = Ghép sát bên thùng, mỗi lần vỡ một lớp.
wasabi = Mù tạt
wasabi-text = Ghép sát bên để phá. Lượt nào không phá, nó lan thêm một ô.
lock = Ổ khóa
lock-text = Món bị khóa không di chuyển được cho đến khi được ghép.
ingredients = Bát cơm
ingredients-text = Xóa các món bên dưới để bát cơm rơi xuống đáy.
guide-eat = Táo
guide-eat-text = Lái rắn tới ăn táo để dài ra. Đừng đâm vào tường hay thân mình.
guide-turns = Đổi hướng
guide-turns-text = Mọi lần bấm đều được ghi nhớ, nên bấm nhanh hai phím là quay đầu được.
guide-open-edges = Cạnh hở
guide-open-edges-text = Chỗ không có hàng rào, rắn ra cạnh này và vào lại từ cạnh kia.
guide-portals = Cổng dịch chuyển
guide-portals-text = Chui vào một cổng, rắn sẽ ra ở cổng cùng cặp.
guide-bonus = Mồi thưởng
guide-bonus-text = Một quả táo vàng bằng nhiều quả táo thường, nhưng sẽ biến mất khi vòng đếm cạn.
guide-snake-stars-text =
    Ba sao nếu thắng trong số bước quy định, hai sao nếu không quá gấp rưỡi số đó.

## My levels, and typing

my-levels = Màn của tôi
new-level = Tạo màn mới
new-level-from-replay = Khi xem lại một ván, bạn cũng có thể tạo màn từ bất kỳ lúc nào.
blank-level = Màn trống
from-built-in = Từ màn có sẵn
unnamed-level = Màn chưa đặt tên
no-levels = Chưa có màn nào
no-levels-yet = Những màn bạn tạo hoặc được bạn bè gửi cho sẽ nằm ở đây.
drop-a-level = Hoặc thả tệp màn chơi vào cửa sổ này.
open-file = Mở tệp
where-to-edit = Trình tạo màn có trong cửa sổ và trên trang web: hãy chạy `grid-arcade edit GAME`. Mỗi màn cũng là một tệp văn bản trong thư mục `levels`, cạnh các bản ghi.
not-playable-yet = Chưa chơi được
edit-level = Sửa
rename-level = Đổi tên
copy-level = Nhân bản
delete-level = Xóa
save-level-file = Lưu thành tệp
level-deleted = Đã xóa “{ $name }”.
naming-title = Tên màn
naming-label = Màn này tên là gì?
name-too-long = Tên dài tối đa { $count } ký tự.
name-needed = Hãy nhập một cái tên, không có ký tự điều khiển.
which-game = Trò chơi nào?
which-game-text = Có nhiều trò chơi được màn này.
file-is-empty = tệp trống
enter-code = Nhập mã
enter-code-label = Mã chia sẻ, đường dẫn, mã ván hoặc fumen
entry-open = Mở
entry-done = Xong
paste = Dán
copied = Đã sao chép.
no-clipboard = Không dùng được bộ nhớ tạm ở đây ({ $cause }).
file-saved = Đã lưu thành { $file }
file-not-saved = Không lưu được { $file }: { $cause }
clipboard-empty = Bộ nhớ tạm không có chữ nào.
moment-is-over = Ván đã kết thúc ở đây. Hãy lùi lại một chút để tạo màn.

## The editor
editor-title = Tạo màn chơi
editor-rename = Đặt tên màn chơi
editor-redo = Làm lại
editor-share = Chia sẻ
editor-paint = Vẽ
editor-erase = Xóa
editor-brush = Cọ vẽ
editor-next-tab = Đổi thẻ
editor-board = Bàn
editor-goals = Luật
editor-test = Kiểm tra
editor-page-before = Trang trước
editor-page-after = Trang sau
editor-symmetry-off = Không đối xứng
editor-symmetry-left-right = Đối xứng trái phải
editor-symmetry-top-bottom = Đối xứng trên dưới
editor-symmetry-both = Đối xứng bốn góc
editor-zoom = Phóng to
editor-mirror = Lật ngang
editor-flip = Lật dọc
editor-clear = Xóa hết
editor-apply = Áp dụng
editor-ready = Chơi được rồi
editor-kept = Đã lưu vào Màn của tôi
editor-kept-in-file = Thay đổi được lưu vào tệp
editor-not-kept = Chưa lưu được: hãy chia sẻ để giữ lại
changed-elsewhere = { $file } đã được sửa từ nơi khác nên được giữ nguyên.
draft-moved = { $cause } Bản nháp của bạn nay là một màn mới trong Màn của tôi.
editor-not-yet-kept = Mọi thay đổi đều được lưu
editor-cell-at = Cột { $column }, hàng { $row }: { $name }
editor-chosen = đang chọn
back-to-editor = Quay lại sửa màn

## The editor's fields
editor-width = Chiều rộng
editor-height = Chiều cao
editor-none = Không
editor-unlimited = Không giới hạn
editor-animals = Con vật
editor-dealt = Chia ngẫu nhiên
editor-as-drawn = Như đã vẽ
editor-kinds = Số loại
editor-seconds-per-pair = Giây thưởng mỗi cặp
editor-hints = Lượt gợi ý
editor-shuffles = Lượt xáo
editor-clear-rows = Xóa hàng
editor-queue-place = Khối thứ { $count }
editor-random = Ngẫu nhiên
editor-then-bags = Sau đó ra ngẫu nhiên
editor-moves = Số lượt
editor-limit = Giới hạn theo
editor-all-jelly = Phá hết thạch
editor-all-rice = Đưa hết cơm xuống
editor-all-wasabi = Phá hết mù tạt
editor-two-stars = Điểm đạt 2 sao
editor-three-stars = Điểm đạt 3 sao
editor-collect = Gom món số { $count }
editor-left-right = Trái và phải
editor-top-bottom = Trên và dưới
editor-all-sides = Cả bốn cạnh
editor-length = Độ dài ban đầu
editor-target = Táo cần ăn
editor-par = Số bước đạt 3 sao
editor-move-time = { $count } ms mỗi bước
editor-apples-at-once = Số táo cùng lúc
editor-growth = Dài thêm mỗi quả

## What a cell can hold
cell-empty = Trống
cell-any-animal = Con bất kỳ
cell-animal = Con số { $count }
cell-stone = Đá
cell-garbage = Gạch xám
cell-any-sushi = Món bất kỳ
cell-sushi = Món số { $count }
cell-hole = Lỗ trống
cell-striped-row = Sọc ngang
cell-striped-column = Sọc dọc
cell-lawn = Bãi cỏ
cell-wall = Hàng rào
cell-portal = Cổng { $count }
cell-start-up = Xuất phát lên
cell-start-right = Xuất phát phải
cell-start-down = Xuất phát xuống
cell-start-left = Xuất phát trái

## Why a draft cannot be played
fault-no-tiles = Hãy vẽ ít nhất hai ô.
fault-odd-tiles = Đang lẻ một ô. Hãy thêm hoặc xóa một ô.
fault-no-twin = Có con chưa đủ cặp. Hãy thêm hoặc xóa một con.
fault-mixed-tiles = Ô lá là con vật ngẫu nhiên. Hãy vẽ con vật lên mọi ô, hoặc úp tất cả.
fault-walled-in = Ô này bị đá vây kín. Hãy dời một viên.
fault-cut-off = Đá chia cắt các ô. Hãy dời một viên.
fault-stack-too-high = Hết chỗ cho khối mới. Hãy xếp thấp xuống.
fault-not-in-mode = Chế độ này không có mục tiêu, khối giữ hay gạch đó.
remark-full-rows = Hàng đã đầy sẽ biến mất trước khi chơi.
fault-kind-not-in-play = Món này không có trong màn. Hãy thêm loại hoặc xóa đi.
fault-chain = Các món này đã thẳng hàng. Hãy đổi một món.
fault-rice-at-bottom = Bát cơm này đã ở đáy. Hãy đưa lên cao hơn.
fault-open-gap = Món ăn sẽ rơi vào ô trống này. Hãy lấp lại.
fault-no-move = Không đổi được món nào. Hãy chừa thêm chỗ.
fault-lone-portal = Cổng này chưa có cặp. Hãy vẽ thêm một cổng.
fault-third-portal = Mỗi cổng chỉ có hai đầu. Hãy xóa bớt.
fault-cramped-start = Rắn cần chỗ cho thân phía sau và lối để đi.
fault-no-start = Không còn chỗ cho rắn. Hãy dọn bớt hàng rào.

## The editor's test
test-question = Có thắng được không?
test-mend-first = Máy sẽ chơi thử khi màn hết lỗi.
test-working = Máy đang chơi thử…
test-winnable = Thắng được!
test-proved = Máy đã tìm ra cách giải.
test-wins = Máy thắng { $wins } trên { $count } ván.
test-never-won = Chưa tìm ra cách thắng
test-losses = Máy thua cả { $count } ván. Người chơi có thể giỏi hơn.
test-too-long = Ván chơi quá dài nên máy không thử hết được.
test-impossible = Không thể thắng
test-no-way = Máy đã thử hết mọi cách.
test-no-goal = Chưa có gì để thắng
test-set-a-goal = Hãy đặt mục tiêu, hoặc để vậy mà luyện tập.
test-easy = Dễ
test-medium = Vừa
test-hard = Khó
test-very-hard = Rất khó
test-proposal = Đề xuất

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

## The daily challenge

day-format = %d/%m/%Y
short-day-format = %-d/%-m
weekdays = T2 T3 T4 T5 T6 T7 CN
daily = Thử thách ngày
daily-title = Thử thách { $day } · { $kind }
daily-today = Thử thách hôm nay
daily-first-try-counts = Chỉ tính lượt chơi đầu.
daily-past-day = Ngày đã qua: ván mới chỉ để luyện tập.
daily-played = Hôm nay đã chơi { $count }/{ $games }
daily-won = Thắng { $count }/{ $games }
daily-new = Mỗi ngày bốn thử thách mới
days-in-row = { NUMBER($count) } ngày liên tiếp
daily-no-streak = Chưa có chuỗi ngày thắng
daily-streak-start = Thắng một thử thách hôm nay để bắt đầu.
daily-streak-keep = Thắng một thử thách hôm nay để giữ chuỗi.
daily-streak-safe = Hôm nay đã thắng. Thử thách mới có lúc { $time }.
daily-longest = Dài nhất: { NUMBER($count) }
daily-calendar = Lịch
daily-seen = Đã xem trước
daily-copy = Chép kết quả
daily-next = Thử thách kế
daily-try = Ván này
first-try = Lượt đầu
practice = Luyện tập
practise = Luyện tập
daily-first-try-card = Đây là lượt đầu, lượt duy nhất được tính.
daily-practice-card = Ván này để luyện tập, không được tính.
daily-give-up = Bỏ cuộc
daily-confirm-give-up = Bỏ lượt đầu?
daily-give-up-text = Kết quả hiện tại sẽ được tính. Sau đó bạn chỉ có thể luyện tập.
daily-onet-shape = Bãi cỏ trống
daily-onet-falling = Lên bổng xuống trầm
daily-onet-stones = Giữa bãi đá
daily-onet-wind = Gió tạt ngang
daily-onet-clock = Đua với đồng hồ
daily-onet-relay = Ba bàn liền
daily-onet-whirl = Gió lốc
daily-blocks-sprint = Bốn mươi hàng
daily-blocks-dig = Đào hầm
daily-blocks-narrow = Ống khói
daily-blocks-ruins = Phố đổ nát
daily-blocks-storm = Hai phút giông bão
daily-blocks-quarry = Mỏ đá
daily-blocks-canyon = Hẻm núi combo
daily-sushi-order = Đơn hàng lớn
daily-sushi-jelly = Đĩa thạch
daily-sushi-crates = Nhà kho
daily-sushi-delivery = Giao tận nhà
daily-sushi-rush = Giờ đông khách
daily-sushi-locks = Mở khóa
daily-sushi-wasabi = Mù tạt tràn lan
daily-snake-picnic = Dã ngoại
daily-snake-hedges = Mê cung cây
daily-snake-portals = Hai khu vườn
daily-snake-open = Không hàng rào
daily-snake-quick = Hết tốc lực
daily-snake-golden = Táo vàng
daily-snake-feast = Lớn nhanh như thổi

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
pieces = Số khối
pieces-left = Khối còn lại
keys-per-piece = Phím/khối
finesse-accuracy = Độ chính xác
finesse-goal = Thừa phím là phải đặt lại khối. Giữ phím đến sát mép chỉ tính một lần.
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
hint-searching = Đang tìm cách giải…
hint-place = Đặt khối vào các vòng tròn
hint-hold-first = Giữ khối rồi lấp vòng tròn
hint-dead-end = Bí rồi, hãy hoàn tác thêm
suggest-hold = Giữ khối trước đã
suggest-spin = Hạ xuống rồi xoay vào
suggest-tuck = Hạ xuống rồi lách vào
suggest-perfect-clear =
    { $count ->
        [1] Sạch bàn ngay
       *[other] Sạch bàn sau { $count } khối
    }
suggest-feat =
    { $count ->
        [1] { $name } ngay
       *[other] { $name } sau { $count } khối
    }
suggest-lower = Hạ thấp chồng khối
suggest-combo = Nối dài combo
suggest-dig = Đào xuống lỗ hổng
suggest-clear = Xóa được hàng
suggest-clean = Giữ chồng khối gọn gàng
suggest-least-harm = Ít gây hại nhất
suggest-for-now = Chỉ tạm che một khe
reviewing = Máy đang tìm nước đi hay hơn…
tips-found =
    { $count ->
        [0] Máy không có gì để góp ý.
       *[other] Máy có { $count } mẹo cho bạn.
    }
tip-shown = Mẹo { $number }/{ $count }: nước của máy có màu vàng.
tip-lost = Nước ở × làm thua ván
tip-hole = Nước ở × để lại lỗ hổng
tip-buried = Nước ở × vùi sâu lỗ hổng
tip-rough = Nước ở × làm mặt gồ ghề
tip-back-to-back = Nước ở × làm mất nối tiếp
tip-high = Nước ở × xếp quá cao
tip-played = Nước ở × kém hơn
guide-kicks = Xoay lách
guide-kicks-text = Khi không đủ chỗ xoay, khối tự lách sang ô bên cạnh, nhờ đó lọt được vào chỗ không thể thả thẳng.
guide-perfect-clear-text = Xóa hàng sao cho không còn sót ô nào.
guide-puzzles-text =
    Khối đứng yên đến khi bạn thả. Hoàn tác sẽ chỉ chỗ đặt khối, nhưng bạn mất ngôi sao thứ ba.
puzzle-tip-1 = Dựng khối T, hạ xuống cạnh mái rồi xoay vào dưới.
puzzle-tip-2 = Khe chưa có mái: hãy lợp bằng khối S.
puzzle-tip-3 = Lấp hai góc trước, chừa chỗ cho khối I.
puzzle-tip-4 = Khối đầu chưa dùng được ngay, hãy giữ lại.
puzzle-tip-5 = Đặt khối T nằm sát mép rồi xoay phải.
puzzle-tip-6 = Khối S và Z cũng lách được: dựng đứng, hạ xuống rồi xoay tiếp.
puzzle-tip-7 = Đẩy khối T nằm ngang vào dưới móc rồi xoay phải.
puzzle-tip-8 = Giữ khối T, dựng khối L làm móc trước.
puzzle-tip-9 = Đây là thế khai cuộc TKI. Khối Z dùng làm mái.
puzzle-tip-10 = Hoàn tất thế khai cuộc này. Sẽ thừa một khối.
puzzle-tip-11 = Thế DT cannon: xóa hai hàng để lộ khe ba hàng. Hãy làm móc trước.
puzzle-tip-12 = Tự dựng thế của màn Nền phẳng từ bàn trống.

## Matches

versus = Đối kháng
versus-blurb = Xóa hàng để đẩy sang đối thủ. Ai trụ lại sau cùng thì thắng.
arena = Đấu trường
arena-blurb = Mọi con rắn chung một bản đồ. Con sống sót sau cùng thắng.
arena-is-no-level = Không thể tạo màn chơi từ một thời điểm của đấu trường.
by-turns = Theo lượt
turns-blurb = Chung một bàn, mỗi lượt đổi hai lần, tạo ô đặc biệt được thêm một lần. Ai nhiều điểm nhất thì thắng.
race = Đua
race-blurb = Mọi người cùng một ván, chơi song song.
easy-bot = Máy dễ
normal-bot = Máy vừa
hard-bot = Máy khó
best-bot = Máy giỏi nhất
random-bot = Máy ngẫu nhiên
ghost-seat = Bóng ma
player-numbered = Người chơi { $count }
rows-sent = Hàng đã gửi
whose-turn = Đến lượt { $name }
wins-round = { $name } thắng hiệp này
wins-match = { $name } thắng
match-drawn = Hòa
next-round = Hiệp tiếp theo
skip-to-result = Tua đến kết quả
skipping-to-result = Đang tua…
match-tally = { $wins } thắng · { $losses } thua · { $draws } hòa
seat-forfeits = { $name } bị xử thua: { $cause }
forfeits = Bị xử thua
forfeits-like = { $count }, như với mã ván { $seed }: { $cause }
missed-moves = Nước bị lỡ
ms-per-move = Mili giây mỗi nước
attack-per-piece = Tấn công mỗi khối
attack-of-pieces = { $rate } ({ NUMBER($rows) } hàng, { NUMBER($count) } khối)

## The snake arena

arena-goal = Hãy sống sót đến cuối. Khi đối đầu, rắn dài hơn sẽ thắng.
arena-length = Độ dài
arena-you = Bạn
arena-seat = Số { $count }
arena-closing = Tường sắp khép lại!
arena-closed-on = Rắn bị tường chặn mất.
arena-hit-rival = Rắn đâm vào đối thủ.
arena-head-on = Hai rắn đâm đầu vào nhau.

## The screen of a match

plaque-place =
    { $count ->
        [1] Hạng nhất
        [2] Hạng nhì
        [3] Hạng ba
       *[other] Hạng { $count }
    }
plaque-out = Bị loại
plaque-finished = Đã xong
plaque-ahead = Đang dẫn đầu
plaque-ready = Sẵn sàng
plaque-wins = Thắng { $wins } trên { $count } hiệp
plaque-progress = Đã đi { $count }% chặng đường
plaque-rows-waiting = { $count } hàng đang chờ
banner-round = Hiệp { $count }
banner-round-of = Vòng { $round }/{ $count }
banner-first-to = Ai thắng { $count } hiệp trước
banner-swaps-left = Còn { $count } lần đổi
banner-waiting = Đang chờ người khác…

## Seats

play-together = Chơi cùng nhau
match-kind = Kiểu đấu
play-to = Đấu đến
play-to-wins = { $count } hiệp thắng
add-player = Thêm người chơi
add-friend = Một người bạn
remove-seat = Bỏ người chơi này
join-by-key-or-pad = Nhấn { $key } hoặc nút tay cầm để vào chơi, hoặc thêm máy
join-by-key = Nhấn { $key } để vào chơi, hoặc thêm máy
join-by-pad = Nhấn nút tay cầm để vào chơi, hoặc thêm máy
join-by-turns = Thêm máy, hoặc một người bạn chuyền tay cùng chơi
seats-full = Trận này chỉ có { $count } chỗ.
seats-screen-full = Màn hình này chỉ đủ chỗ cho { $count } người. Vẫn thêm được máy.
seats-keyboard-full = Terminal chỉ đủ phím cho hai người. Vẫn thêm được máy.
seat-numbered = Chỗ số { $count }
seat-name = Tên
seat-name-label = Người chơi này tên là gì?
player-name-rule = Tên là một dòng chữ nhìn thấy được, dài tối đa { $count } ký tự.
use-seats = hãy ghi tối đa sáu chỗ, mỗi chỗ là một bảng có “who”
use-player-name = hãy dùng một cái tên ngắn, không có ký tự điều khiển
seat-colour = Màu
seat-skill = Trình độ
seat-any-device = Thiết bị nào cũng được
seat-keyboard = Bàn phím
seat-left-keys = Phím bên trái
seat-right-keys = Phím bên phải
seat-gamepad = Tay cầm { $count }
seat-no-gamepad = Chưa có tay cầm
seat-passed-round = Chuyền tay
seat-touch = Cảm ứng
seat-waits = Nhấn nút tay cầm, hoặc một phím chưa ai dùng
seat-plays-on-screen = Chơi ngay trên màn hình
seat-needs-gamepad = { $name } chưa có thiết bị để chơi.
seat-keys-turn = Xoay
seat-keys-drop = Thả
skill-easy-blurb = Chậm và hay nhầm
skill-normal-blurb = Thỉnh thoảng mới chơi
skill-hard-blurb = Ngày nào cũng chơi
skill-best-blurb = Không hề nương tay
skill-random-blurb = Chơi hú họa
hue-red = Đỏ
hue-blue = Xanh dương
hue-green = Xanh lá
hue-purple = Tím
hue-yellow = Vàng
hue-teal = Xanh ngọc
hue-pink = Hồng
hue-grey = Xám
hue-navy = Xanh đậm
hue-orange = Cam

## Round a match

gamepad-missing = { $name } đang không có tay cầm. Hãy cắm tay cầm rồi nhấn một nút.
use-keyboard = Dùng bàn phím
match-start-over = Đấu từ đầu
change-seats = Đổi chỗ
rematch = Đấu lại
your-tally = Bạn: { $tally }
against-bots = Đấu với máy
race-my-best = Đua với kỷ lục
race-it = Đua với ván này
replays-use = Chọn một ván để
replays-watch-it = Xem lại

## Matches in How to play

guide-versus = Đối kháng
guide-versus-text =
    Ai cũng nhận các khối giống nhau. Xóa từ hai hàng trở lên một lúc để đẩy hàng rác sang đối thủ: xóa bốn hàng, T-spin hay xóa liên tiếp sẽ đẩy được nhiều nhất. Hàng rác gửi tới bạn nằm chờ ở thanh cạnh bàn, và dâng lên khi bạn đặt một khối mà không xóa được hàng nào. Kịp xóa hàng thì chúng bị hủy. Ai trụ lại cuối cùng sẽ thắng hiệp.
guide-arena = Đấu trường
guide-arena-text =
    Tối đa sáu con rắn chung một khu vườn. Hãy ăn để dài ra, và ép đối thủ đâm vào đâu đó. Khi đối đầu, con dài hơn sống sót; dài bằng nhau thì cả hai cùng chết. Rắn chết để lại mồi, và về cuối hiệp tường sẽ khép dần. Con sống sót cuối cùng thắng.
guide-by-turns = Theo lượt
guide-by-turns-text =
    Tối đa bốn người chung một bàn, nên chỉ cần một chiếc điện thoại. Mỗi lượt được đổi hai lần, tạo được món đặc biệt thì thêm một lần nữa. Nhớ để ý nước đi bạn chừa lại cho người sau. Sau năm vòng, ai cao điểm nhất thắng.
guide-races = Đua
guide-races-text =
    Trong Chơi cùng nhau, chế độ hay màn nào cũng đem ra đua được, và ai cũng nhận bàn chơi như nhau. Ai đạt mục tiêu trước thì thắng; nếu không có mục tiêu thì so điểm, sau tối đa ba phút. Đua với kỷ lục, trong mục Kỷ lục, cho bạn đấu với bóng ma của ván hay nhất của mình.

## The way into a room

play-online = Chơi qua mạng
play-online-blurb = Chơi với bạn bè trên máy khác, không cần tài khoản.
room-make = Tạo phòng
room-make-blurb = Chọn trận đấu rồi gửi liên kết cho bạn bè.
room-join = Vào phòng
room-join-blurb = Bằng liên kết hoặc mã mà bạn bè gửi.
room-join-label = Liên kết hoặc mã của phòng
room-code-rule = Mã phòng gồm chín phụ âm, ví dụ BCD-FGH-JKL.
room-own-name = Tên của bạn
room-own-name-label = Mọi người nên gọi bạn là gì?
room-not-set = Chưa đặt
room-server = Máy chủ
room-server-label = Một người chạy “grid-arcade serve” hoặc “scripts/web”. Hãy nhập địa chỉ được hiển thị
room-server-rule = Đây không phải địa chỉ máy chủ. Ví dụ đúng: http://192.168.1.5:8417/.
room-on-other-site = Phòng này ở trang khác. Hãy mở liên kết của phòng trong trình duyệt.
room-privacy = Những gì được gửi đi
room-privacy-text = Không có gì, cho đến khi bạn tạo hoặc vào phòng. Khi đó máy chủ nhận tên, các nước đi và trận đấu bạn chọn, nhưng không lưu lại gì cả.
room-connecting = Đang kết nối…

## The lobby

room-title = Phòng
room-lobby = Phòng chờ
room-invite = Mời bạn bè
room-invite-text = Gửi liên kết, hoặc để bạn bè quét mã QR. Nếu chỉ có mã phòng, họ chọn Chơi qua mạng rồi Vào phòng, trên cùng máy chủ.
room-local-link = Liên kết này chỉ dùng được trên máy này
room-local-link-text = Để máy khác vào được, hãy chạy “grid-arcade serve --lan” rồi tạo phòng ở địa chỉ được hiển thị.
room-ready = Sẵn sàng
room-not-ready = Chưa sẵn sàng
room-take-back = Khoan đã
room-playing = Đang chơi
room-watching = Đang xem
room-away = Tạm vắng
room-has-left = Đã rời phòng
room-reconnecting = Đang kết nối lại…
room-seat-is-kept = Chỗ của bạn được giữ trong một phút.
room-guest = Khách
room-you = Bạn
room-host = Chủ phòng
room-round-trip = { $count } ms
room-free-seat = Chỗ trống
room-invite-or-bot = Mời bạn bè hoặc thêm máy
room-sit = Vào chơi
room-only-watch = Chỉ xem
room-you-watch = Bạn đang xem, và vẫn còn chỗ trống.
room-watch-match = Xem trận đấu
room-match-runs = Trận đấu đang diễn ra.
room-others-ready = Mọi người đã sẵn sàng.
room-waits-for = Đang chờ { $name }
room-waits-for-several = Đang chờ { $count } người
room-waits-for-seats = Còn { $count } chỗ trống.
room-change = Đổi
room-next-match = Trận tiếp theo
room-seats = Số chỗ
room-remove-who = Mời ra khỏi phòng?
room-leave = Rời phòng
room-confirm-leave = Rời phòng?
room-leaving-resigns = Bạn sẽ bị xử thua trận này.
room-link-returns = Bạn có thể quay lại bằng liên kết, miễn là phòng còn người.

## A room's match

room-menu = Tùy chọn
room-leave-short = Rời phòng
room-match-goes-on = Trận đấu vẫn tiếp diễn.
room-resign = Xin thua
room-wants-rematch = Muốn đấu lại
room-see-next-match = Về phòng chờ
room-match-changed = Chủ phòng đã chọn trận khác.
room-match-stopped = Trận đấu đã bị dừng. Phần đã chơi được lưu để xem lại.
room-out-of-step = Ván của một người chơi lệch với máy chủ nên họ phải rời phòng.
emote-hello = Xin chào!
emote-good-luck = May mắn nhé!
emote-wow = Đỉnh quá!
emote-oops = Ối!
emote-good-game = Trận hay!
emote-again = Nữa nhé?

## Why a room says no

room-not-in = Không vào được
room-out = Đã ra khỏi phòng
room-try-again = Thử lại
room-replay-kept = Trận vừa rồi đã được lưu để xem lại.
room-you-left = Bạn đã rời phòng.
room-unreachable = Không có máy chủ nào trả lời ở { $server }. Hãy kiểm tra địa chỉ và mạng.
room-none-on-site = Không kết nối được tới phòng trên trang này. Có thể bạn đang mất mạng, hoặc trang chỉ có trò chơi: muốn có phòng thì cần “grid-arcade serve”.
room-connection-lost = Đã mất kết nối và không nối lại được trong một phút.
room-mismatch = Ván của bạn lệch với máy chủ nên không thể tiếp tục. Đây là lỗi của Grid Arcade, không phải do bạn.
room-unreadable = Không đọc được câu trả lời của máy chủ. Hãy kiểm tra xem đó có phải máy chủ Grid Arcade không.
room-other-release = Máy chủ chạy Grid Arcade { $theirs }, còn bạn dùng { $own }. Hai bên cần cùng phiên bản.
room-no-such-room = Không có phòng nào mang mã này. Hãy kiểm tra lại hoặc xin liên kết mới.
room-code-taken = Mã này đã có phòng khác dùng. Hãy thử lại để lấy mã mới.
room-full = Phòng đã đầy: tối đa { $count } người.
room-server-full = Máy chủ không còn chỗ cho phòng mới. Hãy thử lại sau.
room-too-many-rooms = Mạng của bạn đã tạo quá nhiều phòng. Hãy thử lại sau.
room-server-busy = Máy chủ đang có quá nhiều kết nối, từ mạng của bạn hoặc nói chung. Hãy thử lại sau.
room-too-many-guesses = Đã nhập sai mã quá nhiều lần. Hãy chờ một phút.
room-too-fast = Nhanh quá. Hãy chờ một chút.
room-not-understood = Máy chủ không đọc được dữ liệu gửi tới.
room-bad-handling = Máy chủ không nhận độ nhạy Xếp hình của bạn. Hãy kiểm tra trong Cài đặt.
room-removed = Chủ phòng đã mời bạn ra khỏi phòng.
room-replaced = Bạn đã vào lại phòng này ở một cửa sổ khác.
room-idle = Phòng đã đóng vì lâu không có hoạt động.
room-server-stopping = Máy chủ đang dừng.
room-not-host = Chỉ chủ phòng mới làm được việc này.
room-no-free-seat = Đã hết chỗ.
room-no-such-member = Người này không còn trong phòng.
room-still-playing = Không thể mời ra một người đang thi đấu.
room-too-many-bots = Không thể thêm máy nữa.
room-bot-too-costly = Máy này tính toán quá nặng cho phòng. Hãy chọn mức khác.
room-level-too-costly = Màn này quá lớn để chơi trong phòng. Hãy chọn màn nhỏ hơn.
room-bad-setup = Không thể chơi trận này: { $cause }

## Serving the page

serving-at = Grid Arcade đang chạy tại { $url }
serving-also-at = Nếu điện thoại không vào được, hãy thử { $url }
serving-scan = Hãy quét mã này bằng điện thoại dùng chung mạng:
serving-no-network = Thiết bị khác không vào được địa chỉ này. Hãy kết nối mạng, hoặc dùng --bind với một địa chỉ trong mạng.
serving-lan-tip = Để chơi trên điện thoại dùng chung mạng, hãy thêm --lan.
serving-stop = Nhấn Ctrl+C để dừng.
serving-no-page = Trang web chưa được tạo, nên chỉ bản cài trên máy tính mới vào phòng được. Trong thư mục mã nguồn Grid Arcade, hãy chạy scripts/web --build, rồi chạy grid-arcade serve --web target/web

## Exporting and importing a profile

profile-exported = Đã xuất hồ sơ gồm { NUMBER($games) } ván đã chơi, { NUMBER($records) } kỷ lục, { NUMBER($replays) } bản ghi, { NUMBER($suspended) } ván đã lưu và { NUMBER($levels) } màn.
profile-left-out = Không đọc được { $file } nên tệp này không có trong hồ sơ xuất ra.
profile-not-exported = Hồ sơ quá lớn, không xuất được thành một tệp. Hãy chuyển bớt các bản ghi dài ra khỏi thư mục.
profile-imported = Đã nhập thêm { NUMBER($games) } ván đã chơi, { NUMBER($records) } kỷ lục, { NUMBER($replays) } bản ghi, { NUMBER($suspended) } ván đã lưu và { NUMBER($levels) } màn.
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
browser-will-not-copy = Trình duyệt không cho sao chép.
browser-will-not-paste = Trình duyệt không cho đọc bộ nhớ tạm. Hãy nhấn Ctrl-V trong ô nhập, hoặc chạm và giữ ô đó.
browser-will-not-read = Trình duyệt không đọc được mục này. Có phải là một thư mục không?

## The command line

replay-sound = Bản ghi hợp lệ.
bot-in-room = Máy đã vào phòng { $link }
bot-won = Máy đã thắng. Mã kiểm tra của trận là { $checksum }.
bot-lost = Máy đã thua. Mã kiểm tra của trận là { $checksum }.
bot-watched = Máy không có chỗ nên chỉ xem. Mã kiểm tra của trận là { $checksum }.
bot-drew = Trận đấu hòa. Mã kiểm tra của trận là { $checksum }.
match-modes = Chế độ cho nhiều người chơi
seat-list = Người chơi
draw-count = Hòa
result = Kết quả
games = Số ván
seeds = Mã ván
win-rate = Tỉ lệ thắng
interval = { $rate } (khoảng tin cậy 95%: { $low } đến { $high })
spread =
    trung bình { $mean }; thấp nhất { $least }, tứ phân vị { $lower } / { $median } / { $upper }, cao nhất { $most }
steps = Số bước
steps-per-second = Bước mỗi giây CPU
modes = Chế độ
levels = Các màn
legal-pairs = Số cặp nối được: { $count }
solution = Lời giải:
unsolvable = Bàn này không có cách giải.
undecided = Chưa kết luận được sau { $seconds } giây; hãy tăng --seconds.
chains = Số chuỗi: { $count }
legal-swaps = Số nước đổi hợp lệ: { $count }
perft-result = { NUMBER($count) } cách đặt trong { $seconds } giây

## Options, their values and kinds of clear, by their names in files

option-arcade = Arcade
option-traditional = Truyền thống
option-pastel = Màu nhạt
option-custom = Tự tạo
option-size = Kích thước
option-apples = Số táo
option-scoring = Cách tính điểm
option-streak = Có chuỗi
option-width = Chiều rộng
option-height = Chiều cao
option-start-level = Cấp khởi đầu
option-speed = Tốc độ
option-slow = Chậm
option-normal = Vừa
option-fast = Nhanh
option-turbo = Siêu tốc
option-difficulty = Độ khó
option-easy = Dễ
option-hard = Khó
option-shift = Hướng dồn
option-none = Không dồn
option-down = Dồn xuống
option-up = Dồn lên
option-left = Dồn sang trái
option-right = Dồn sang phải
option-split-rows = Tách trên dưới
option-gather-rows = Dồn vào hàng giữa
option-split-columns = Tách hai bên
option-gather-columns = Dồn vào cột giữa
option-outward = Dồn ra bốn góc
option-inward = Dồn vào tâm
option-single = Một hàng
option-double = Hai hàng
option-triple = Ba hàng
option-four = Bốn hàng
option-mini-spin = T-spin nhỏ
option-mini-spin-single = T-spin nhỏ một hàng
option-mini-spin-double = T-spin nhỏ hai hàng
option-spin = T-spin
option-spin-single = T-spin một hàng
option-spin-double = T-spin hai hàng
option-spin-triple = T-spin ba hàng
option-race = Cự ly
option-sprint = 40 hàng, nhanh dần
option-sprint-20 = 20 hàng
option-sprint-40 = 40 hàng
option-sprint-100 = 100 hàng
option-map = Bản đồ
option-lawn = Bãi cỏ
option-stones = Bãi đá
option-windmill = Chong chóng
option-burrows = Hang thỏ

## The built-in levels, by their English names in the level files

level-name-first-pairs = Những cặp đầu tiên
level-name-picture-frame = Khung tranh
level-name-falling-leaves = Lá rơi
level-name-balloons = Bóng bay
level-name-heart = Trái tim
level-name-west-wind = Gió tây
level-name-east-wind = Gió đông
level-name-pyramid = Kim tự tháp
level-name-open-jaws = Há miệng
level-name-diamond = Kim cương
level-name-curtains = Vén màn
level-name-hourglass = Đồng hồ cát
level-name-four-windows = Bốn ô cửa
level-name-four-corners = Bốn góc
level-name-whirlpool = Xoáy nước
level-name-full-table = Đầy bàn
level-name-avalanche = Tuyết lở
level-name-eye-of-the-storm = Mắt bão
level-name-four-pebbles = Bốn hòn sỏi
level-name-narrow-pass = Đèo hẹp
level-name-rapids = Ghềnh đá
level-name-breakwater = Đê chắn sóng
level-name-stone-circle = Vòng đá
level-name-mountain-temple = Đền trên núi
level-name-open-box = Sân trống
level-name-two-bars = Hai thanh chắn
level-name-bars-and-pillars = Thanh chắn và cột
level-name-four-rooms = Bốn gian phòng
level-name-side-doors = Cửa hông
level-name-orchard = Vườn cây
level-name-wormholes = Cổng dịch chuyển
level-name-crossroads = Ngã tư
level-name-pinwheel = Chong chóng
level-name-switchbacks = Đường đèo
level-name-four-islands = Bốn hòn đảo
level-name-citadel = Thành cổ
level-name-first-bite = Miếng đầu tiên
level-name-today-s-order = Đơn hàng hôm nay
level-name-four-in-a-row = Bốn món một hàng
level-name-sticky-rice = Cơm dẻo
level-name-wrapped-up = Gói gọn
level-name-rainbow-roll = Cuộn cầu vồng
level-name-ring-of-rice = Vòng cơm
level-name-better-together = Có đôi có cặp
level-name-special-delivery = Giao hàng tận nơi
level-name-market-crates = Thùng hàng ngoài chợ
level-name-catch-of-the-day = Mẻ cá hôm nay
level-name-double-dip = Chấm hai lần
level-name-lunch-rush = Giờ cao điểm
level-name-under-lock = Cửa đóng then cài
level-name-stepping-stones = Đá qua suối
level-name-two-plates = Hai chiếc đĩa
level-name-butterfly = Cánh bướm
level-name-bento-box = Hộp cơm bento
level-name-the-funnel = Cái phễu
level-name-paper-lantern = Đèn lồng giấy
level-name-snowy-peak = Đỉnh núi tuyết
level-name-tea-break = Giờ uống trà
level-name-far-islands = Đảo xa
level-name-buried-treasure = Kho báu chôn giấu
level-name-waterfall = Thác nước
level-name-fishing-net = Lưới cá
level-name-tasting-menu = Mỗi món một ít
level-name-garden-gate = Cổng vườn
level-name-cherry-blossom = Hoa anh đào
level-name-great-wave = Sóng lớn
level-name-castle-keep = Vọng lâu
level-name-grand-banquet = Đại tiệc
level-name-a-little-dab = Một chút mù tạt
level-name-four-corners = Bốn góc bàn
level-name-under-the-rice = Dưới lớp cơm
level-name-sealed-jars = Hũ đậy kín
level-name-green-river = Dòng sông xanh
level-name-side-dishes = Món ăn kèm
level-name-dragon-roll = Cuộn rồng
level-name-wasabi-volcano = Núi lửa mù tạt
level-name-into-the-slot = Lọt khe
level-name-lay-the-roof = Lợp mái
level-name-clean-sweep = Quét sạch
level-name-save-it-for-later = Để dành
level-name-off-the-wall = Bật tường
level-name-two-twists = Hai cú lách
level-name-three-deep = Sâu ba hàng
level-name-hang-the-hook = Treo móc
level-name-flat-start = Nền phẳng
level-name-four-rows-clean = Sạch bốn hàng
level-name-double--then-triple = Hai rồi ba
level-name-from-an-empty-well = Từ bàn trống
