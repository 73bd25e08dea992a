#pragma once

#include "core/model/game.h"
#include "core/model/result.h"

#include <variant>

namespace understudy {

/// Things lifted from a board, lowest first in each cell, with positions from the cutout's own corner.
struct Cutout {
    Size size;
    std::vector<Placement> things;

    friend bool operator==(const Cutout&, const Cutout&) = default;
};

/// Every change to a game that is not taught. Levels count from 0. Cells off the board are passed over.
namespace edit {

/// Places the piece with its top-left corner in each cell; a larger one is nudged to fit on the board, and
/// is not placed over another of the same stroke. Ground goes under what is there and replaces other ground.
/// Anything else replaces all but ground.
struct Paint {
    std::size_t level = 0;
    Piece piece;
    std::vector<Cell> cells;
    /// Replaces only its own kind, so that things can be stacked.
    bool onTop = false;
};

/// Takes away the top thing that covers each cell.
struct Erase {
    std::size_t level = 0;
    std::vector<Cell> cells;
    /// Takes this kind instead, wherever it is in the stack.
    std::optional<KindId> only;
    /// Takes everything.
    bool all = false;
};

/// Sets the cutout's things down with its corner at `at`. Cells in which it has nothing stay as they are, and
/// what would be off the board is left out.
struct Paste {
    std::size_t level = 0;
    Cutout cutout;
    Cell at;
    /// For a move or a flip: these are taken off the board first. They are as `copyOf` gives them, with the
    /// cutout's corner at `liftedFrom`.
    Cutout lifted;
    Cell liftedFrom;
};

/// Adds this many columns or rows on each side or, below 0, takes them away.
struct Resize {
    std::size_t level = 0;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// An empty level, which becomes level `at`.
struct AddLevel {
    std::size_t at = 0;
    Size size;
};
struct DuplicateLevel {
    std::size_t level = 0;
};
/// The only level cannot go.
struct DeleteLevel {
    std::size_t level = 0;
};
struct MoveLevel {
    std::size_t level = 0;
    std::size_t to = 0;
};
struct RenameLevel {
    std::size_t level = 0;
    std::string title;
};

/// Adds the kinds, and then the boards as the last levels; so the boards may place the new kinds, by the ids
/// that they will have. A stack keeps its symbol if the legend agrees or lacks it, and else is given one.
struct Import {
    std::vector<Kind> kinds;
    std::vector<Board> boards;
};

/// It becomes the last of the game's kinds. In these two, `family` is a name, new or old, or empty for none;
/// the kind's own field is passed over.
struct AddKind {
    Kind kind;
    std::string family;
};
/// Things that a new size would push off the board are nudged back; any that then overlap their own kind go.
struct ChangeKind {
    KindId id{};
    Kind kind;
    std::string family;
};
/// The copy has a free name, and its own copies of the kind's rules, but for those about keys.
struct DuplicateKind {
    KindId id{};
};
/// It leaves every level, and `rulesLostWith` go too.
struct DeleteKind {
    KindId id{};
};

/// The game's title, how it is presented, and its counters: those that it has, in order, and any more.
struct Describe {
    std::string title;
    Presentation presentation;
    std::vector<Counter> counters;
};

/// Takes the place of any of the game's sounds that has its name.
struct AddSound {
    Sound sound;
};
/// Rules that name it then play the built-in effect of that name, or nothing.
struct DeleteSound {
    std::string name;
};

} // namespace edit

using Edit = std::variant<edit::Paint, edit::Erase, edit::Paste, edit::Resize, edit::AddLevel,
                          edit::DuplicateLevel, edit::DeleteLevel, edit::MoveLevel, edit::RenameLevel,
                          edit::Import, edit::AddKind, edit::ChangeKind, edit::DuplicateKind,
                          edit::DeleteKind, edit::Describe, edit::AddSound, edit::DeleteSound>;

/// The game after the edit, sharing all that it left alone. It is quick enough to preview a stroke with.
/// An edit is refused if it would take the game past a limit of its file.
Result<Game> edited(Game game, const Edit& edit);

} // namespace understudy
