#include "core/format/kind_json.h"

#include "core/format/words_json.h"
#include "core/model/limits.h"
#include "core/model/lists.h"

#include <nlohmann/json.hpp>

namespace understudy {
namespace {

constexpr std::array<std::pair<const char*, bool Kind::*>, 8> kindFlags{{{"solid", &Kind::solid},
                                                                         {"backdrop", &Kind::backdrop},
                                                                         {"hidden", &Kind::hidden},
                                                                         {"turns", &Kind::turns},
                                                                         {"tumbles", &Kind::tumbles},
                                                                         {"oneWay", &Kind::oneWay},
                                                                         {"waits", &Kind::waits},
                                                                         {"deleted", &Kind::deleted}}};
constexpr std::array<std::string_view, 3> motionNames{"grid", "free", "physical"};
constexpr std::array<std::string_view, 3> shapeNames{"box", "round", "cart"};

struct StuffField {
    const char* name;
    int Stuff::*percent;
    int most;
};

constexpr std::array<StuffField, 3> stuffFields{{{"weight", &Stuff::weight, limits::weight},
                                                 {"bounce", &Stuff::bounce, 100},
                                                 {"grip", &Stuff::grip, 100}}};
constexpr int smallestSide = milliCellsPerCell - limits::trim;

/// By `Artwork::Form`.
constexpr std::array<const char*, 4> artworkForms{"pixels", "photo", "svg", "words"};

std::string faultInBase64(std::string_view text) {
    const auto isDigit = [](char letter) {
        return (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z') ||
               (letter >= '0' && letter <= '9') || letter == '+' || letter == '/' || letter == '=';
    };
    return !text.empty() && allOf(text, isDigit) ? "" : "it must be a file's bytes in base64";
}

bool hasFrames(Artwork::Form form) { return form == Artwork::Form::Pixels || form == Artwork::Form::Photo; }

std::string faultInArtwork(const Artwork& artwork) {
    if (artwork.frames.empty() || artwork.frames.size() > (hasFrames(artwork.form) ? limits::frames : 1))
        return "a picture has from 1 to " + std::to_string(limits::frames) + " frames";
    if (artwork.framesPerSecond < 1 || artwork.framesPerSecond > limits::framesPerSecond)
        return "a picture shows from 1 to " + std::to_string(limits::framesPerSecond) + " frames a second";
    if (artwork.form == Artwork::Form::Words)
        return faultInText(artwork.frames.front());
    const auto* bad = findIf(artwork.frames, [&](const std::string& frame) {
        return hasFrames(artwork.form) && !faultInBase64(frame).empty();
    });
    return bad ? faultInBase64(*bad) : "";
}

Artwork readArtwork(const Field& field) {
    field.allowOnly({"pixels", "photo", "svg", "words", "rate"});
    const auto isGiven = [&](const char* name) { return field.find(name).has_value(); };
    if (std::count_if(artworkForms.begin(), artworkForms.end(), isGiven) != 1)
        field.fail(R"(a picture is a name, or has one of "pixels", "photo", "svg" and "words")");
    const auto* form = findIf(artworkForms, isGiven);
    Artwork artwork{static_cast<Artwork::Form>(form - artworkForms.data())};
    const Field frames = field[*form];
    for (const Field& frame : hasFrames(artwork.form) ? frames.items(1, limits::frames) : std::vector{frames})
        artwork.frames.push_back(frame.text());
    if (const std::optional<Field> rate = field.find("rate"))
        artwork.framesPerSecond = rate->integer(1, limits::framesPerSecond);
    if (const std::string fault = faultInArtwork(artwork); !fault.empty())
        frames.fail(fault);
    return artwork;
}

Json artworkJson(const Artwork& artwork) {
    Json json{{artworkForms.at(static_cast<std::size_t>(artwork.form)),
               hasFrames(artwork.form) ? Json(artwork.frames) : Json(artwork.frames.front())}};
    if (artwork.framesPerSecond != Artwork{}.framesPerSecond)
        json["rate"] = artwork.framesPerSecond;
    return json;
}

/// Off the grid a side can end part of the way through a cell.
void readTrimmedSize(const Field& field, Kind& kind) {
    const auto readSide = [](const Field& side, int& cells, int& trim) {
        const int length = readThousandths(side, limits::kindSide);
        if (length < smallestSide)
            side.fail("a thing is at least 0.1 cells each way");
        cells = (length + milliCellsPerCell - 1) / milliCellsPerCell;
        trim = (cells * milliCellsPerCell) - length;
    };
    const std::vector<Field> sides = field.items(2, 2);
    readSide(sides[0], kind.size.width, kind.trim.x);
    readSide(sides[1], kind.size.height, kind.trim.y);
}

void readMotionFields(const Field& field, Kind& kind) {
    if (const std::optional<Field> motion = field.find("motion"))
        kind.motion = motion->oneOf<Motion>(motionNames);
    if (const std::optional<Field> shape = field.find("shape"))
        kind.shape = shape->oneOf<Shape>(shapeNames);
    const std::optional<Field> size = field.find("size");
    if (kind.motion == Motion::Grid) {
        kind.size = size ? readSize(*size) : kind.size;
        kind.trim = {};
    } else if (size) {
        readTrimmedSize(*size, kind);
    }
    for (const StuffField& stuff : stuffFields)
        if (const std::optional<Field> percent = field.find(stuff.name))
            kind.stuff.*stuff.percent = percent->integer(0, stuff.most);
}

void putMotionFields(Json& json, const Kind& kind) {
    if (kind.motion != Motion::Grid)
        json["motion"] = motionNames.at(static_cast<std::size_t>(kind.motion));
    if (kind.shape != Shape::Box)
        json["shape"] = shapeNames.at(static_cast<std::size_t>(kind.shape));
    for (const StuffField& stuff : stuffFields)
        if (kind.stuff.*stuff.percent != Stuff{}.*stuff.percent)
            json[stuff.name] = kind.stuff.*stuff.percent;
}

std::string faultInMotion(const Kind& kind) {
    if (kind.motion == Motion::Grid && !kind.trim.isZero())
        return "a thing on the grid is a whole number of cells each way";
    for (const std::pair<int, int>& side :
         {std::pair(kind.size.width, kind.trim.x), std::pair(kind.size.height, kind.trim.y)})
        if (side.second < 0 || side.second >= milliCellsPerCell ||
            (side.first * milliCellsPerCell) - side.second < smallestSide)
            return "a thing is at least 0.1 cells each way";
    for (const StuffField& stuff : stuffFields)
        if (kind.stuff.*stuff.percent < 0 || kind.stuff.*stuff.percent > stuff.most)
            return std::string("a thing's ") + stuff.name + " is from 0 to " + std::to_string(stuff.most) +
                   " percent";
    return {};
}

void readCounterFields(const Field& field, Counter& counter) {
    if (!field.isObject()) {
        counter.start = readCounterValue(field);
        return;
    }
    field.allowOnly({"start", "shown", "carries"});
    if (const std::optional<Field> start = field.find("start"))
        counter.start = readCounterValue(*start);
    if (field.find("shown"))
        counter.shown = field.flag("shown") ? Counter::Shown::Always : Counter::Shown::Never;
    counter.carries = field.flag("carries", counter.carries);
}

Json counterJson(const Counter& counter) {
    if (counter == Counter{counter.name, counter.start})
        return counter.start;
    Json json{{"start", counter.start}};
    if (counter.shown != Counter::Shown::IfUsed)
        json["shown"] = counter.shown == Counter::Shown::Always;
    if (counter.carries)
        json["carries"] = true;
    return json;
}

} // namespace

Kind readKindFields(const Field& field, Kind kind) {
    if (const std::optional<Field> name = field.find("name"))
        kind.name = name->name();
    if (const std::optional<Field> picture = field.find("picture")) {
        kind.picture = picture->isObject() ? "" : picture->name();
        kind.artwork = picture->isObject() ? Shared(readArtwork(*picture)) : Shared<Artwork>();
    }
    readMotionFields(field, kind);
    if (const std::optional<Field> speed = field.find("speed"))
        kind.milliCellsPerSecond = readThousandths(*speed, limits::cellsPerSecond);
    for (const auto& [name, flag] : kindFlags)
        kind.*flag = field.flag(name, kind.*flag);
    return kind;
}

std::span<const std::string_view> kindFieldNames() {
    static constexpr std::array<std::string_view, 18> names{
        "name",  "picture", "family", "size",   "speed", "motion",  "solid",  "backdrop", "hidden",
        "turns", "shape",   "weight", "bounce", "grip",  "tumbles", "oneWay", "waits",    "deleted"};
    return names;
}

void addKind(Game& game, const Field& field) {
    field.allowOnly(kindFieldNames());
    Kind kind = readKindFields(field, {field["name"].name()});
    if (game.kindNamed(kind.name))
        field["name"].fail("there is already a kind called " + quote(kind.name));
    if (const std::optional<Field> family = field.find("family")) {
        addOnce(game.families, family->name());
        kind.family = game.familyNamed(family->name());
    }
    game.kinds.push_back(std::move(kind));
}

Json kindJson(const Kind& kind, const Game& game) {
    Json json{{"name", kind.name}};
    if (kind.artwork)
        json["picture"] = artworkJson(*kind.artwork);
    else if (!kind.picture.empty())
        json["picture"] = kind.picture;
    if (kind.family)
        json["family"] = game.nameOf(Group::of(*kind.family));
    for (const auto& [name, flag] : kindFlags)
        if (kind.*flag)
            json[name] = true;
    if (kind.size != Size{} || !kind.trim.isZero())
        json["size"] = {thousandthsJson((kind.size.width * milliCellsPerCell) - kind.trim.x),
                        thousandthsJson((kind.size.height * milliCellsPerCell) - kind.trim.y)};
    if (kind.milliCellsPerSecond != Kind{}.milliCellsPerSecond)
        json["speed"] = thousandthsJson(kind.milliCellsPerSecond);
    putMotionFields(json, kind);
    return json;
}

void readCounterTable(const Field& field, std::vector<Counter>& counters) {
    for (const auto& member : field.members(limits::counters)) {
        if (const std::string fault = faultInName(member.first); !fault.empty())
            member.second.fail(fault);
        Counter* known = findIf(counters, [&](const Counter& held) { return held.name == member.first; });
        readCounterFields(member.second, known ? *known : counters.emplace_back(Counter{member.first}));
    }
}

Json counterTableJson(const Game& game) {
    Json json;
    for (const Counter& counter : game.counters)
        if (counter != Game{}.counters.front())
            json[counter.name] = counterJson(counter);
    return json;
}

Presentation readPresentation(const Field& owner, const Game& game) {
    Presentation presentation = game.presentation;
    if (const std::optional<Field> about = owner.find("about"))
        presentation.about = about->prose();
    if (const std::optional<Field> camera = owner.find("camera")) {
        camera->allowOnly({"follows", "view"});
        const std::optional<Field> follows = camera->find("follows");
        presentation.follows = follows ? std::optional(readKind(*follows, game)) : std::nullopt;
        if (const std::optional<Field> view = camera->find("view")) {
            const std::vector<Field> sides = view->items(2, 2);
            presentation.view = {sides[0].integer(1, limits::boardSide),
                                 sides[1].integer(1, limits::boardSide)};
        }
    }
    return presentation;
}

void putPresentation(Json& owner, const Game& game) {
    const Presentation& presentation = game.presentation;
    if (!presentation.about.empty())
        owner["about"] = presentation.about;
    if (presentation.follows)
        owner["camera"]["follows"] = game.kind(*presentation.follows).name;
    if (presentation.view != Presentation{}.view)
        owner["camera"]["view"] = sizeJson(presentation.view);
}

Sound readSound(const std::string& name, const Field& wav) {
    Sound sound{name, wav.text()};
    if (const std::string fault = faultIn(sound); !fault.empty())
        wav.fail(fault);
    return sound;
}

std::string faultIn(const Kind& kind) {
    if (std::min(kind.size.width, kind.size.height) < 1 ||
        std::max(kind.size.width, kind.size.height) > limits::kindSide)
        return "a thing is from 1 to " + std::to_string(limits::kindSide) + " cells each way";
    if (kind.milliCellsPerSecond < 0 || kind.milliCellsPerSecond > limits::cellsPerSecond * milliCellsPerCell)
        return "a speed is from 0 to " + std::to_string(limits::cellsPerSecond) + " cells a second";
    if (std::string fault = faultInMotion(kind); !fault.empty())
        return fault;
    if (std::string fault = faultInName(kind.name); !fault.empty())
        return fault;
    return kind.artwork ? faultInArtwork(*kind.artwork) : "";
}

std::string faultIn(const Sound& sound) {
    const std::string fault = faultInName(sound.name);
    return fault.empty() ? faultInBase64(sound.wav) : fault;
}

std::string faultInMedia(const Game& game) {
    std::size_t bytes = 0;
    for (const Kind& kind : game.kinds)
        if (kind.artwork)
            for (const std::string& frame : kind.artwork->frames)
                bytes += frame.size();
    for (const Shared<Sound>& sound : game.sounds)
        bytes += sound->wav.size();
    if (bytes <= limits::mediaBytes)
        return {};
    return "the game's pictures and sounds are too large together; the limit is " +
           std::to_string(limits::mediaBytes >> 20U) + " MB";
}

} // namespace understudy
