#include "learning/teaching/protocol/edit_requests.h"

#include "core/format/board_json.h"
#include "core/format/kind_json.h"
#include "core/format/words_json.h"
#include "learning/editing/board_edits.h"
#include "learning/editing/cutouts.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

/// A line, and the game that it is about.
struct EditLine : Field {
    const Game& game;
    std::size_t level = 0;

    const Board& board() const { return *game.levels[level]; }
    KindId kind() const { return readKind((*this)["kind"], game); }
    std::optional<KindId> kindIfGiven() const { return find("kind") ? std::optional(kind()) : std::nullopt; }
    std::string textOr(std::string_view name, const std::string& otherwise) const {
        const std::optional<Field> given = find(name);
        return given ? given->text() : otherwise;
    }
};

Cell readBoardCell(const Field& field) { return field.cell(limits::boardSide); }

std::pair<Cell, Cell> readEnds(const Field& field) {
    const std::vector<Field> ends = field.items(2, 2);
    return {readBoardCell(ends[0]), readBoardCell(ends[1])};
}

Area readArea(const Field& field) {
    const auto [from, to] = readEnds(field);
    return Area::between(from, to);
}

std::vector<Cell> readCells(const EditLine& line) {
    std::vector<Cell> cells;
    if (const std::optional<Field> at = line.find("at"))
        cells = {readBoardCell(*at)};
    else if (const std::optional<Field> ends = line.find("line"))
        cells = std::apply(lineBetween, readEnds(*ends));
    else if (const std::optional<Field> start = line.find("fill"))
        cells = floodFrom(line.board(), line.game.kinds, readBoardCell(*start));
    else if (const std::optional<Field> area = line.find("area"))
        forEachCell(line.board().area().sharedWith(readArea(*area)),
                    [&](Cell cell) { cells.push_back(cell); });
    else
        std::ranges::transform(line["cells"].items(1, limits::objects), std::back_inserter(cells),
                               readBoardCell);
    return cells;
}

Edit readPaint(const EditLine& line) {
    const std::optional<Field> facing = line.find("facing");
    return edit::Paint{line.level,
                       {line.kind(), facing ? readDirection(*facing) : Cell{}},
                       readCells(line),
                       line.flag("onTop")};
}

Edit readErase(const EditLine& line) {
    return edit::Erase{line.level, readCells(line), line.kindIfGiven(), line.flag("all")};
}

Edit readMoveArea(const EditLine& line) {
    constexpr std::array<std::string_view, 2> flips{"left-right", "up-down"};
    const Area area = readArea(line["area"]);
    const Cutout cutout = copyOf(line.board(), line.game.kinds, area, line.kindIfGiven());
    const std::optional<Field> to = line.find("to");
    const std::optional<Field> flip = line.find("flip");
    return edit::Paste{line.level, flip ? flipped(cutout, line.game.kinds, flip->oneOf<Flip>(flips)) : cutout,
                       to ? readBoardCell(*to) : area.at, line.flag("copy") ? Cutout{} : cutout, area.at};
}

Edit readResize(const EditLine& line) {
    const auto side = [&](std::string_view name) {
        const std::optional<Field> cells = line.find(name);
        return cells ? cells->integer(-limits::boardSide, limits::boardSide) : 0;
    };
    return edit::Resize{line.level, side("left"), side("top"), side("right"), side("bottom")};
}

Edit readAddLevel(const EditLine& line) {
    if (const std::optional<Field> rows = line.find("rows"))
        return edit::Import{{}, {*BoardReader(line.game).read(*rows)}};
    const std::optional<Field> size = line.find("size");
    const Cell sides = size ? readBoardCell(*size) : Cell{line.board().size.width, line.board().size.height};
    return edit::AddLevel{line.game.levels.size(), {sides.x, sides.y}};
}

template <typename OnLevel> Edit readOnLevel(const EditLine& line) { return OnLevel{line.level}; }
template <typename OnKind> Edit readOnKind(const EditLine& line) { return OnKind{line.kind()}; }

std::size_t readLevelNumber(const Field& field, const Game& game) {
    return static_cast<std::size_t>(field.integer(1, static_cast<int>(game.levels.size())) - 1);
}

Edit readChangeKind(const EditLine& line) {
    const Kind& old = line.game.kind(line.kind());
    return edit::ChangeKind{
        line.kind(), readKindFields(line, old),
        line.textOr("family", old.family ? line.game.nameOf(Group::of(*old.family)) : "")};
}

Edit readDescribe(const EditLine& line) {
    edit::Describe describe{line.textOr("title", line.game.title), readPresentation(line, line.game),
                            line.game.counters};
    if (const std::optional<Field> counters = line.find("counters"))
        readCounterTable(*counters, describe.counters);
    return describe;
}

/// A kind is deleted only by its own command.
std::vector<std::string_view> kindFieldsAnd(std::vector<std::string_view> names) {
    std::ranges::remove_copy(kindFieldNames(), std::back_inserter(names), "deleted");
    return names;
}

struct EditSpelling {
    std::string_view name;
    std::vector<std::string_view> fields;
    Edit (*read)(const EditLine& line);
};

const std::vector<EditSpelling>& editSpellings() {
    static const std::vector<EditSpelling> all{
        {"paint", {"level", "at", "line", "fill", "area", "cells", "kind", "facing", "onTop"}, readPaint},
        {"erase", {"level", "at", "line", "fill", "area", "cells", "kind", "all"}, readErase},
        {"move-area", {"level", "area", "kind", "to", "flip", "copy"}, readMoveArea},
        {"resize", {"level", "left", "top", "right", "bottom"}, readResize},
        {"add-level", {"rows", "size"}, readAddLevel},
        {"duplicate-level", {"level"}, readOnLevel<edit::DuplicateLevel>},
        {"delete-level", {"level"}, readOnLevel<edit::DeleteLevel>},
        {"move-level",
         {"level", "to"},
         [](const EditLine& line) -> Edit {
             return edit::MoveLevel{line.level, readLevelNumber(line["to"], line.game)};
         }},
        {"rename-level",
         {"level", "title"},
         [](const EditLine& line) -> Edit {
             return edit::RenameLevel{line.level, line["title"].text()};
         }},
        {"add-kind", kindFieldsAnd({}),
         [](const EditLine& line) -> Edit {
             return edit::AddKind{readKindFields(line, {line["name"].name()}), line.textOr("family", "")};
         }},
        {"change-kind", kindFieldsAnd({"kind"}), readChangeKind},
        {"duplicate-kind", {"kind"}, readOnKind<edit::DuplicateKind>},
        {"delete-kind", {"kind"}, readOnKind<edit::DeleteKind>},
        {"describe", {"title", "about", "camera", "counters"}, readDescribe},
        {"add-sound",
         {"name", "wav"},
         [](const EditLine& line) -> Edit {
             return edit::AddSound{readSound(line["name"].name(), line["wav"])};
         }},
        {"delete-sound",
         {"name"},
         [](const EditLine& line) -> Edit { return edit::DeleteSound{line["name"].name()}; }},
    };
    return all;
}

} // namespace

std::vector<std::string_view> editNames() {
    std::vector<std::string_view> names;
    std::ranges::transform(editSpellings(), std::back_inserter(names), &EditSpelling::name);
    return names;
}

Edit readEdit(const Field& line, const Session& session) {
    const EditSpelling& spelling = editSpellings()[line["do"].choice(editNames())];
    std::vector<std::string_view> fields = spelling.fields;
    fields.insert(fields.end(), {"do", "say"});
    line.allowOnly(fields);
    const std::optional<Field> level = line.find("level");
    return spelling.read({line, session.game(),
                          level ? readLevelNumber(*level, session.game()) : session.level().value_or(0)});
}

} // namespace understudy
