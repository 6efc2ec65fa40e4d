blocks-level-up = Lên cấp!
blocks-rows-left = Hàng còn lại
blocks-combo = Combo
blocks-back-to-back-short = Nối tiếp
blocks-back-to-back-ready = Sẵn sàng
blocks-rows-short = Chỉ thiếu { $count } hàng
