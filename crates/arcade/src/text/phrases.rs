use super::Texts;

macro_rules! phrases {
    ($($name:ident: $($text:literal),+;)*) => {
        /// Something to say, whatever the language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub(super) const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn texts(self) -> Texts {
                match self { $(Self::$name => [$($text),+]),* }
            }
        }
    };
}

phrases! {
    // Games and modes
    Onet: "Onet", "Nối thú";
    Blocks: "Blocks", "Xếp hình";
    SushiMatch: "Sushi Match", "Ghép sushi";
    Snake: "Snake", "Rắn săn mồi";
    OnetBlurb: "Link pairs of animals", "Nối từng cặp thú";
    BlocksBlurb: "Stack pieces, clear rows", "Xếp khối, xóa hàng";
    SushiBlurb: "Line up three or more", "Ghép ba món trở lên";
    SnakeBlurb: "Eat, grow, don't crash", "Ăn táo và lớn dần";
    Classic: "Classic", "Cổ điển";
    Marathon: "Marathon", "Đường dài";
    Campaign: "Campaign", "Vượt màn";
    Zen: "Zen", "Thư giãn";
    Sprint: "Sprint", "Nước rút";
    Ultra: "Ultra", "Hai phút";
    Dig: "Dig", "Đào sâu";
    Timed: "Timed", "Tính giờ";
    Wrap: "Wrap", "Xuyên tường";
    Strict: "Strict", "Khắt khe";
    OnetClassic: "Clear 8×8 tiles in five minutes", "Dọn bàn 8×8 trong năm phút";
    OnetMarathon: "Big boards, a new slide each stage", "Bàn lớn, mỗi vòng một kiểu dồn";
    OnetCampaign: "Levels that grow in size and pace", "Màn sau lớn hơn, nhanh hơn";
    OnetZen: "No clock, any size, with undo", "Không tính giờ, được hoàn tác";
    BlocksClassic: "A steady pace, a point a row", "Tốc độ đều, mỗi hàng một điểm";
    BlocksMarathon: "Clear 150 rows as the pace rises", "Xóa 150 hàng, tốc độ tăng dần";
    BlocksSprint: "40 rows, as fast as you can", "Xóa 40 hàng nhanh nhất có thể";
    BlocksUltra: "The best score in two minutes", "Ghi điểm cao nhất trong hai phút";
    BlocksDig: "Race down through the garbage", "Đào qua lớp gạch thật nhanh";
    BlocksZen: "Endless and calm, with undo", "Chơi mãi không vội, được hoàn tác";
    SushiClassic: "Thirty swaps for the best score", "Ghi điểm cao nhất trong 30 lượt";
    SushiTimed: "The best score in 90 seconds", "Ghi điểm cao nhất trong 90 giây";
    SushiZen: "Endless and calm, with undo", "Chơi mãi không vội, được hoàn tác";
    SushiCampaign: "Jelly, crates, locks and more", "Thạch, thùng gỗ, ổ khóa và hơn nữa";
    SnakeClassic: "Four walls, at your own speed", "Bốn bức tường, tốc độ tùy chọn";
    SnakeWrap: "Leave one side, enter the other", "Ra cạnh này, vào cạnh kia";
    SnakeCampaign: "Rooms, portals and bonus food", "Mê cung, cổng dịch chuyển, mồi thưởng";
    SnakeStrict: "Fill the board; even the tail kills", "Phủ kín bàn, chạm đuôi cũng thua";

    // Menus
    Tagline:
        "Four classic games, offline and free",
        "Bốn trò chơi kinh điển, miễn phí, không cần mạng";
    Continue: "Continue", "Chơi tiếp";
    Play: "Play", "Chơi";
    Records: "Records", "Kỷ lục";
    Replays: "Replays", "Xem lại";
    Settings: "Settings", "Cài đặt";
    Credits: "Credits", "Giới thiệu";
    Quit: "Quit", "Thoát";
    Back: "Back", "Quay lại";
    Cancel: "Cancel", "Hủy";
    Choose: "Choose", "Chọn";
    Menu: "Menu", "Về menu";
    HowToPlay: "How to play", "Cách chơi";
    Game: "Game", "Trò chơi";
    Mode: "Mode", "Chế độ";
    LevelNumbered: "Level {0}", "Màn {0}";
    Locked: "Locked", "Chưa mở";
    StarsEarned: "{0} of {1} stars", "Đã đạt {0} trên {1} sao";
    BestIs: "Best {0}", "Kỷ lục {0}";
    Points: "Score {0}", "{0} điểm";
    Totals: "Games {0} · Wins {1} · Time played {2}", "{0} ván · {1} ván thắng · Đã chơi {2}";
    NoRecords: "No records yet", "Chưa có kỷ lục";
    NoRecordsYet:
        "Finish a game, and your best ten will be here.",
        "Hãy chơi hết một ván. Mười thành tích tốt nhất sẽ hiện ở đây.";
    NoReplays: "No replays yet", "Chưa có ván nào";
    NoReplaysYet:
        "Every game that you finish can be watched here.",
        "Mọi ván đã chơi xong đều xem lại được ở đây.";
    ReplaysKept:
        "Your records and your last {0} games",
        "Lưu {0} ván mới nhất và mọi ván lập kỷ lục";
    Won: "Won", "Thắng";
    Lost: "Lost", "Thua";
    Unfinished: "Unfinished", "Chưa xong";
    Bot: "Bot", "Máy chơi";
    Replay: "Replay", "Xem lại";

    // Dialogs
    Paused: "Paused", "Tạm dừng";
    Resume: "Resume", "Tiếp tục";
    NewGame: "New game", "Ván mới";
    FinishGame: "Finish this game", "Kết thúc ván này";
    Leave: "Leave", "Rời ván";
    SaveAndLeave: "Save and leave", "Lưu và rời ván";
    ConfirmNewGame: "Start a new game?", "Bắt đầu ván mới?";
    ThisGameIsLost: "This one will not be kept.", "Ván đang chơi sẽ không được lưu.";
    YouWin: "You win!", "Bạn thắng rồi!";
    WellPlayed: "Well played!", "Chơi hay lắm!";
    GameOver: "Game over", "Kết thúc";
    NewRecord: "New record!", "Kỷ lục mới!";
    Place: "Place", "Hạng";
    NotCounted: "Not counted", "Không tính";
    Seed: "Seed", "Mã ván";
    NextLevel: "Next level", "Màn tiếp theo";
    PlayAgain: "Play again", "Chơi ván mới";
    SameDeal: "Same deal", "Chơi lại ván này";
    WatchReplay: "Watch", "Xem lại";
    BoardCleared: "The board is clear.", "Bạn đã dọn sạch bàn.";
    BoardFilled: "The snake fills the board.", "Rắn đã phủ kín bàn.";
    GoalReached: "You reached the goal.", "Bạn đã hoàn thành mục tiêu.";
    OutOfTime: "Time is up.", "Đã hết giờ.";
    OutOfMoves: "That was the last move.", "Đã hết lượt đi.";
    NoMoveLeft: "There is no move left.", "Không còn nước đi nào.";
    WellIsFull: "The well is full.", "Khối đã chạm đỉnh.";
    HitWall: "You hit a wall.", "Rắn đâm vào tường.";
    HitBody: "You hit your own body.", "Rắn đâm vào thân mình.";
    HitTail: "You hit your own tail.", "Rắn cắn phải đuôi mình.";

    // Round the board
    Goal: "Goal", "Mục tiêu";
    Score: "Score", "Điểm";
    Time: "Time", "Thời gian";
    Level: "Level", "Cấp";
    Stage: "Stage", "Vòng";
    Rows: "Rows", "Số hàng";
    Next: "Next", "Kế tiếp";
    Length: "Length", "Độ dài";
    Moves: "Moves", "Số bước";
    MovesAndPar: "Moves / 3 stars", "Số bước / mốc 3 sao";
    MovesLeft: "Moves left", "Lượt còn lại";
    TilesLeft: "Tiles left", "Ô còn lại";
    HintsLeft: "Hints left", "Gợi ý còn lại";
    HintsUsed: "Hints used", "Gợi ý đã dùng";
    ShufflesLeft: "Shuffles left", "Lượt xáo";
    ShufflesUsed: "Shuffles used", "Đã xáo";
    PiecesPerSecond: "Pieces a second", "Khối mỗi giây";
    FinesseFaults: "Finesse faults", "Lỗi thừa phím";
    BestCombo: "Best combo", "Combo dài nhất";
    PointsToGo: "Points to go", "Điểm còn thiếu";
    JellyLeft: "Jelly left", "Thạch còn lại";
    IngredientsLeft: "Rice left", "Cơm còn lại";
    ToCollect: "To collect", "Cần thu thập";
    StarsAt: "{0} stars at {1}", "{0} sao: {1}";
    OnetGoal:
        "Link two equal tiles. The line between them may turn twice.",
        "Chọn hai ô giống nhau, nối được bằng một đường rẽ tối đa hai lần.";
    BlocksGoal:
        "Fill rows to clear them, and keep the stack low.",
        "Lấp đầy hàng để xóa, đừng để khối chất lên đỉnh.";
    UltraGoal: "Score all that you can before time is up.", "Ghi thật nhiều điểm trước khi hết giờ.";
    RowsGoal: "Clear {0} rows.", "Xóa {0} hàng.";
    DigGoal: "Clear {0} rows of garbage.", "Xóa {0} hàng gạch xám.";
    SushiGoal:
        "Swap neighbours to line up three or more.",
        "Đổi chỗ hai món cạnh nhau để có ba món giống nhau thẳng hàng.";
    ScoreGoal: "Score {0} points.", "Đạt {0} điểm.";
    JellyGoal: "Match on the jelly to clear it all.", "Ghép trên thạch để dọn hết thạch.";
    IngredientsGoal: "Bring every bowl of rice to the bottom.", "Đưa hết các bát cơm xuống đáy.";
    CollectGoal: "Collect the sushi shown.", "Thu thập đủ các món được yêu cầu.";
    SnakeGoal: "Eat apples. Avoid the walls and yourself.", "Ăn táo, tránh tường và thân mình.";
    WrapGoal: "Eat apples, and avoid yourself. The edges are open.", "Ăn táo, tránh thân mình. Các cạnh đều đi xuyên được.";
    StrictGoal: "Fill the board. Even your tail is fatal.", "Phủ kín bàn. Chạm vào đuôi cũng thua.";
    SnakeTargetGoal: "Score {0} without crashing.", "Đạt {0} điểm mà không va chạm.";
    SteerToStart: "Steer to start", "Bấm phím hướng để bắt đầu";
    Reshuffled: "No moves: shuffled", "Hết nước đi, xáo lại";
    CascadeOf: "Cascade ×{0}", "Liên hoàn ×{0}";
    Finale: "Goal reached!", "Hoàn thành!";
    SkipFinale: "Click or press Select to skip", "Nhấp chuột hoặc bấm Chọn để bỏ qua";
    Spin: "T-spin", "T-spin";
    ComboOf: "Combo ×{0}", "Combo ×{0}";
    BackToBack: "Back-to-back", "Nối tiếp";
    PerfectClear: "Perfect clear", "Sạch bàn";

    // Controls
    Move: "Move", "Di chuyển";
    Steer: "Steer", "Đổi hướng";
    Up: "Up", "Lên";
    Down: "Down", "Xuống";
    Left: "Left", "Trái";
    Right: "Right", "Phải";
    Select: "Select", "Chọn";
    Hint: "Hint", "Gợi ý";
    Shuffle: "Shuffle", "Xáo lại";
    MoveLeft: "Move left", "Sang trái";
    MoveRight: "Move right", "Sang phải";
    SoftDrop: "Soft drop", "Rơi nhanh";
    HardDrop: "Hard drop", "Thả ngay";
    TurnRight: "Turn right", "Xoay phải";
    TurnLeft: "Turn left", "Xoay trái";
    TurnHalf: "Half turn", "Xoay 180°";
    Hold: "Hold", "Giữ khối";
    Undo: "Undo", "Hoàn tác";
    Pause: "Pause", "Tạm dừng";
    Rewind: "Back 5 s", "Lùi 5 giây";
    PlayPause: "Play / pause", "Phát / dừng";
    SingleStep: "One step", "Từng bước";
    Skip: "Ahead 5 s", "Tới 5 giây";
    Slower: "Slower", "Chậm hơn";
    Faster: "Faster", "Nhanh hơn";
    TakeOver: "Take over", "Chơi từ đây";

    // Settings
    Language: "Language", "Ngôn ngữ";
    Automatic: "Automatic", "Tự động";
    Music: "Music", "Nhạc nền";
    Effects: "Effects", "Hiệu ứng âm thanh";
    FullScreen: "Full screen", "Toàn màn hình";
    ColourBlind: "Colour-blind palette and patterns", "Màu và hoa văn cho người mù màu";
    ReducedMotion: "Reduced motion", "Giảm chuyển động";
    IdleHints: "Automatic hints in Sushi Match", "Tự gợi ý trong Ghép sushi";
    On: "On", "Bật";
    Off: "Off", "Tắt";
    Instant: "Instant", "Tức thì";
    Controls: "Controls", "Điều khiển";
    ControlsNote:
        "Choose a control, then press its new key or button",
        "Chọn một thao tác rồi bấm phím hoặc nút mới";
    PressToBind:
        "Press a key or a gamepad button. Esc cancels.",
        "Bấm một phím hoặc nút tay cầm. Bấm Esc để hủy.";
    KeysAndPad: "{0}  ·  Pad: {1}", "{0}  ·  Tay cầm: {1}";
    Conflict: "{0} is also {1}", "{0} đang trùng với {1}";
    ResetControls: "Restore the default controls", "Khôi phục điều khiển mặc định";
    BoardGames: "Onet, Sushi Match and Snake", "Nối thú, Ghép sushi và Rắn săn mồi";
    AllGames: "All games", "Mọi trò chơi";
    Handling: "Blocks handling", "Độ nhạy Xếp hình";
    HandlingNote: "Changes apply from the next game", "Thay đổi có hiệu lực từ ván sau";
    RepeatDelay: "Repeat delay (DAS)", "Độ trễ lặp phím (DAS)";
    RepeatRate: "Repeat rate (ARR)", "Nhịp lặp phím (ARR)";
    SoftDropSpeed: "Soft drop speed", "Tốc độ rơi nhanh";
    InitialTurn: "Holding a turn key turns the next piece", "Xoay sẵn khối sau khi đè phím";
    InitialHold: "Holding the hold key swaps the next piece", "Đổi sẵn khối sau khi đè phím";
    HardDropGuard: "Guard against a late hard drop", "Chống thả nhầm khối vừa xuất hiện";
    PieceColours: "Piece colours", "Màu khối";
    PieceNamed: "Piece {0}", "Khối {0}";

    // Notices
    DiskFull:
        "Cannot save: the disk is full. You can play on.",
        "Không lưu được vì ổ đĩa đã đầy. Bạn vẫn có thể chơi tiếp.";
    CannotSave:
        "Cannot save: the game's folder cannot be written. You can play on.",
        "Không lưu được vì không ghi được vào thư mục của trò chơi. Bạn vẫn có thể chơi tiếp.";
    CannotOpen: "Cannot open: {0}", "Không mở được: {0}";
    FileDamaged:
        "A damaged file could not be loaded. It is kept as {0}.",
        "Không đọc được một tệp bị hỏng. Tệp được giữ lại với tên {0}.";
    FileNewer:
        "{0} is from a newer version, so it is left as it is.",
        "{0} thuộc phiên bản mới hơn nên được giữ nguyên.";
    BadSetting:
        "settings.toml, line {0}: “{1}” is ignored ({2})",
        "settings.toml, dòng {0}: đã bỏ qua “{1}” ({2})";
    TerminalTooSmall:
        "This needs a terminal of {0}; this one is {1}.",
        "Cần cửa sổ dòng lệnh cỡ {0}, hiện chỉ có {1}.";

    // Credits
    CreditProgram: "Program", "Chương trình";
    CreditProgramText:
        "By the Grid Arcade contributors. Free under the MIT or Apache 2.0 licence. It never uses the network.",
        "Do cộng đồng Grid Arcade phát triển, theo giấy phép MIT hoặc Apache 2.0. Không bao giờ dùng mạng.";
    CreditPictures: "Pictures", "Hình ảnh";
    CreditPicturesText:
        "Animals and food are from Twemoji, © Twitter, Inc. and other contributors, under CC BY 4.0.",
        "Hình thú và món ăn lấy từ Twemoji, © Twitter, Inc. và những người đóng góp, theo giấy phép CC BY 4.0.";
    CreditFont: "Font", "Phông chữ";
    CreditFontText:
        "Noto Sans, © Google, under the SIL Open Font License 1.1.",
        "Noto Sans, © Google, theo giấy phép SIL Open Font License 1.1.";
    CreditSound: "Music and effects", "Nhạc và âm thanh";
    CreditSoundText:
        "Written for Grid Arcade, and synthesised as you play.",
        "Được viết riêng cho Grid Arcade và tổng hợp ngay khi bạn chơi.";

    // How to play
    GuidePairs: "Pairs", "Nối cặp";
    GuidePairsText:
        "Two equal tiles vanish if a line with at most two turns joins them through empty cells. It may run round the edge.",
        "Hai ô giống nhau biến mất nếu nối được qua các ô trống bằng một đường rẽ tối đa hai lần. Đường nối được vòng ra ngoài mép bàn.";
    GuideClock: "The clock", "Thời gian";
    GuideClockText:
        "Clear the board before the bar runs out. Each pair wins a little time back.",
        "Dọn sạch bàn trước khi hết giờ. Mỗi cặp nối được cộng thêm chút thời gian.";
    GuideSlides: "Sliding tiles", "Dồn ô";
    GuideSlidesText:
        "Where arrows stand round the board, the tiles slide that way after each pair.",
        "Khi quanh bàn có mũi tên, các ô sẽ dồn theo hướng đó sau mỗi cặp.";
    GuideHelp: "Hints and shuffles", "Gợi ý và xáo lại";
    GuideHelpText:
        "Every deal can be cleared. In the marathon and the campaign, a board with no move costs a shuffle.",
        "Bàn nào cũng có cách giải. Ở chế độ Đường dài và Vượt màn, hết nước đi sẽ tốn một lượt xáo.";
    GuideStars: "Stars", "Sao";
    GuideOnetStarsText:
        "One for a win, one for using no hint or shuffle, and one for a third of the time left.",
        "Một sao khi thắng, một sao nếu không dùng gợi ý hay xáo lại, một sao nếu còn một phần ba thời gian.";
    GuideRows: "Rows", "Xóa hàng";
    GuideRowsText:
        "A full row vanishes. Outside Classic, more rows at once score far more.",
        "Hàng đầy sẽ biến mất. Trừ chế độ Cổ điển, xóa càng nhiều hàng một lúc càng được nhiều điểm.";
    GuideHoldText:
        "Put a piece aside for later, once for each piece.",
        "Cất một khối để dùng sau. Mỗi khối chỉ được đổi một lần.";
    GuideSpinText:
        "Turn a T into a gap so that three of its corners are filled.",
        "Xoay khối T vào khe sao cho ba góc của nó đều bị chặn.";
    GuideStreaks: "Combos and back-to-back", "Combo và nối tiếp";
    GuideStreaksText:
        "Clearing with piece after piece is a combo. Quads and T-spins in a row score half as much again.",
        "Xóa hàng bằng nhiều khối liền nhau là combo. Xóa bốn hàng hoặc T-spin liên tiếp được gấp rưỡi điểm.";
    GuideFinesseText:
        "A piece that took more keys than the fewest that would place it.",
        "Tính mỗi khi bạn đặt một khối bằng nhiều phím hơn mức cần thiết.";
    Striped: "Striped", "Món sọc";
    StripedText:
        "Four in a line. It clears a whole row or column.",
        "Bốn món thẳng hàng. Xóa cả một hàng hoặc một cột.";
    Wrapped: "Wrapped", "Món gói";
    WrappedText:
        "An L, a T or a cross. It bursts twice, three by three.",
        "Hình chữ L, chữ T hoặc chữ thập. Nổ hai lần, mỗi lần 3×3 ô.";
    ColourBomb: "Colour bomb", "Bom màu";
    ColourBombText:
        "Five in a line. Swap it with a tile to clear all of that kind.",
        "Năm món thẳng hàng. Đổi với một món để xóa mọi món cùng loại.";
    GuideCombos: "Two specials", "Kết hợp";
    GuideCombosText:
        "Swap any two specials for a far bigger blast.",
        "Đổi chỗ hai món đặc biệt để tạo vụ nổ lớn hơn nhiều.";
    Jelly: "Jelly", "Thạch";
    JellyText:
        "Match on top of it, once for each layer.",
        "Ghép ngay trên ô thạch, mỗi lần mất một lớp.";
    Crate: "Crate", "Thùng gỗ";
    CrateText: "Match beside it, once for each layer.", "Ghép sát bên thùng, mỗi lần vỡ một lớp.";
    Lock: "Lock", "Ổ khóa";
    LockText:
        "The tile cannot move until it has been part of a match.",
        "Món bị khóa không di chuyển được cho đến khi được ghép.";
    Ingredients: "Rice", "Bát cơm";
    IngredientsText:
        "Clear the tiles below it, so that it drops out at the bottom.",
        "Xóa các món bên dưới để bát cơm rơi xuống đáy.";
    GuideEat: "Apples", "Táo";
    GuideEatText:
        "Each apple is a point and makes you longer. A wall or your own body ends the game.",
        "Mỗi quả táo được một điểm và làm rắn dài ra. Đâm vào tường hay thân mình là thua.";
    GuideTurns: "Turns", "Đổi hướng";
    GuideTurnsText:
        "Turns wait for their move, so two quick presses make a U-turn.",
        "Mọi lần bấm đều được ghi nhớ, nên bấm nhanh hai phím là quay đầu được.";
    GuidePortals: "Portals and open edges", "Cổng và cạnh hở";
    GuidePortalsText:
        "A portal leads to its twin, and a dotted edge to the other side.",
        "Mỗi cổng dẫn tới cổng cùng số. Cạnh nét đứt dẫn sang phía bên kia.";
    GuideBonus: "Bonus food", "Mồi thưởng";
    GuideBonusText:
        "Cherries give extra points, but only until their ring runs out.",
        "Anh đào cho thêm điểm, nhưng sẽ biến mất khi vòng đếm cạn.";
    GuideSnakeStarsText:
        "Three for a win within the map's count of moves, and two within half as many again.",
        "Ba sao nếu thắng trong số bước quy định, hai sao nếu không quá gấp rưỡi số đó.";

    // The command line
    ReplaySound: "The replay is sound.", "Bản ghi hợp lệ.";
    Result: "Result", "Kết quả";
    Games: "Games", "Số ván";
    Seeds: "Seeds", "Mã ván";
    WinRate: "Win rate", "Tỉ lệ thắng";
    Interval: "{0} (95% interval {1} to {2})", "{0} (khoảng tin cậy 95%: {1} đến {2})";
    Spread:
        "mean {0}; least {1}, quartiles {2} / {3} / {4}, most {5}",
        "trung bình {0}; thấp nhất {1}, tứ phân vị {2} / {3} / {4}, cao nhất {5}";
    Steps: "Steps", "Số bước";
    StepsPerSecond: "Steps a CPU second", "Bước mỗi giây CPU";
    Modes: "Modes", "Chế độ";
    Levels: "Levels", "Các màn";
    LegalPairs: "Legal pairs: {0}", "Số cặp nối được: {0}";
    Solution: "Solution:", "Lời giải:";
    Unsolvable: "This board cannot be cleared.", "Bàn này không có cách giải.";
    Undecided:
        "Not decided in {0} s; allow more with --seconds.",
        "Chưa kết luận được sau {0} giây; hãy tăng --seconds.";
    Chains: "Chains: {0}", "Số chuỗi: {0}";
    LegalSwaps: "Legal swaps: {0}", "Số nước đổi hợp lệ: {0}";
    PerftResult: "{0} placement sequences in {1} s", "{0} cách đặt trong {1} giây";
}
