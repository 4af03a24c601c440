//! What the player asks for, whether by key or by mouse.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    PageUp,
    PageDown,
    Next,
    Previous,
    Confirm,
    Back,
    Quit,

    /// A letter of a text, a rank to mark, or the key on a target.
    Type(char),
    Erase,
    Clear,
    Toggle,

    Deal,
    /// Start or stop selecting piles by typing their cards.
    TypeCards,
    Undo,
    Redo,
    Mark,
    Hint,
    Plan,
    Guard,
    /// Make the move that has been questioned.
    Yes,
    /// Show what the next pile that can't move needs.
    StuckLeft,
    StuckRight,
    QuickPlay,
    Autoplay,
    CoachStep,
    Verdict,
    BackToWinnable,
    Review,
    CopyResult,
    CopyLink,
    SavePicture,
    NextGame,
    Restart,
    Learn,
    Open(Page),
    /// One of a lesson's or a puzzle's offers.
    Offer(usize),

    PlayOn,
    /// Switch between the best line and the one played. The two differ only in their labels.
    BestLine,
    OwnLine,
    Reveal,
    FindBetter,
    LeftMethod,
    NextLine,
    ForgetLine,

    /// A click on cards in flight, which brings them to rest.
    Settle,
    /// A click on the pile at this place.
    Pile(usize),
    /// The start of a drag.
    Lift(usize),
    Drop {
        from: usize,
        onto: usize,
    },
    MarkLike(usize),
    /// A line of a list, or a step of a graph.
    Item(usize),
    /// A tab, or a day of the calendar.
    Tab(usize),
    /// A form's row, and one of its options.
    Choose {
        row: usize,
        option: usize,
    },
    /// The next option of a form's row.
    Cycle {
        row: usize,
    },
}

/// A screen that opens in front of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    NewGame,
    Daily,
    Statistics,
    Options,
    Help,
}
