#include "app/window/lesson/hand_moves.h"

#include "app/window/look/theme.h"
#include "app/window/tools/move_tool.h"

#include <QEasingCurve>

namespace understudy {
namespace {

using namespace std::chrono_literals;

constexpr Duration reachTime = 520ms;
constexpr Duration tapTime = 200ms;
constexpr Duration carryTime = 800ms;
constexpr Duration glanceTime = 600ms;
constexpr int briskness = 3;
constexpr Size noSize{0, 0};

/// The first part of a path, up to this fraction of its points.
std::vector<Spot> partOf(const std::vector<Spot>& path, double fraction) {
    const double place = fraction * static_cast<double>(path.size() - 1);
    const auto whole = static_cast<std::size_t>(place);
    const Spot from = path.at(whole);
    const Spot to = path.at(std::min(whole + 1, path.size() - 1));
    const double rest = place - static_cast<double>(whole);
    std::vector<Spot> part = path;
    part.resize(whole + 1);
    part.push_back({std::lerp(from.x, to.x, rest), std::lerp(from.y, to.y, rest)});
    return part;
}

} // namespace

HandMoves::HandMoves(Studio& studio, Hand& hand)
    : studio_(studio), controls_(studio.controls()), hand_(hand) {
    connect(controls_.stage, &Stage::painted, this, [this](Canvas& canvas) {
        if (!carriedAlong_.empty())
            paintDrag(canvas, carried_, carriedAlong_);
        if (!drawn_.empty())
            canvas.line(drawn_, hue::chalk);
    });
}

HandMoves::~HandMoves() { delete menu_; }

void HandMoves::advance(Duration elapsed) {
    if (intoBeat_ == 0s)
        from_ = hand_.tip();
    intoBeat_ += elapsed;
    const Beat& beat = beats_.front();
    const bool isOver = intoBeat_ >= beat.length;
    beat.show(isOver ? 1 : 1.0 * intoBeat_ / beat.length);
    if (isOver) {
        beats_.pop_front();
        intoBeat_ = 0s;
    }
}

void HandMoves::wait(Duration time) {
    beats_.push_back({time, [](double) {}});
}

void HandMoves::glance() { wait(glanceTime); }

void HandMoves::then(std::function<void()> deed) {
    beats_.push_back({0s, [deed = std::move(deed)](double) { deed(); }});
}

void HandMoves::move(Duration length, std::function<void(double)> show) {
    beats_.push_back({brisk_ ? length / briskness : length, std::move(show)});
}

void HandMoves::reach(const Target& target) {
    move(reachTime, [this, target](double passed) {
        const double eased = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(passed);
        hand_.moveTip(from_ + ((target() - from_) * eased));
    });
}

void HandMoves::tap(const Target& target) {
    reach(target);
    move(tapTime, [this](double passed) { hand_.setPressed(passed < 1); });
}

void HandMoves::tap(const QWidget* widget) {
    if (widget)
        tap([this, held = QPointer(widget)] { return middleOf(held); });
}

void HandMoves::tap(const Thing& thing) {
    then([this, thing] { bringIntoView(spotOf(thing.position), thing.size); });
    tap(onStage(thing));
}

void HandMoves::bringIntoView(Spot at, Size size) const {
    Stage& stage = *controls_.stage;
    if (!stage.view().seen().contains(stage.view().rectOf(at, size).center()))
        stage.reveal({pointOf(at).cell(), size});
}

void HandMoves::draw(const std::vector<Spot>& line) {
    if (line.empty())
        return;
    reach(onStage(line.front(), noSize));
    move(carryTime, [this, line](double passed) {
        drawn_ = partOf(line, passed);
        hand_.moveTip(onStage(drawn_.back(), noSize)());
        hand_.setPressed(passed < 1);
        if (passed >= 1)
            drawn_.clear();
        controls_.stage->update();
    });
}

void HandMoves::pointAt(Spot spot) { hand_.moveTip(onStage(spot, noSize)()); }

void HandMoves::carry(const Thing& thing, const std::vector<Spot>& path) {
    then([this, thing] { bringIntoView(spotOf(thing.position), thing.size); });
    reach(onStage(thing));
    move(carryTime, [this, thing, path](double passed) {
        carried_ = thing;
        carriedAlong_ = partOf(path, passed);
        bringIntoView(carriedAlong_.back(), thing.size);
        hand_.moveTip(onStage(carriedAlong_.back(), thing.size)());
        hand_.setPressed(passed < 1);
        if (passed >= 1)
            carriedAlong_.clear();
        controls_.stage->update();
    });
}

void HandMoves::pick(const QString& heading, const QList<Choices::Entry>& entries, qsizetype picked) {
    then([this, heading, entries] {
        menu_ = new Choices(heading, &studio_);
        for (const Choices::Entry& entry : entries)
            menu_->add(entry, this, [] {});
        menu_->showBeside({hand_.tip().toPoint() - QPoint(20, 24), QSize(1, 48)});
        comeToFront();
    });
    glance();
    tap([this, picked] { return middleOf(menu_->findChildren<QAbstractButton*>().at(picked)); });
    then([this] { delete menu_; });
}

void HandMoves::comeToFront() {
    hand_.raise();
    hand_.setFocus();
}

QPointF HandMoves::middleOf(const QWidget* widget) const {
    if (widget == nullptr || !widget->isVisible())
        return from_;
    return widget->mapTo(&studio_, QRectF(widget->rect()).center());
}

HandMoves::Target HandMoves::onStage(Spot at, Size size) const {
    return [this, at, size] {
        return controls_.stage->mapTo(&studio_, controls_.stage->view().rectOf(at, size).center());
    };
}

HandMoves::Target HandMoves::onShelf(KindId kind) const {
    return [this, kind] { return controls_.shelf->mapTo(&studio_, QPointF(controls_.shelf->reveal(kind))); };
}

HandMoves::Target HandMoves::onLevel(std::size_t level) const {
    return [this, level] {
        return controls_.levels->mapTo(&studio_, QPointF(controls_.levels->revealLevel(level)));
    };
}

HandMoves::Target HandMoves::onTimeline(std::int64_t tick) const {
    return [this, tick] { return controls_.timeline->mapTo(&studio_, controls_.timeline->pointOf(tick)); };
}

} // namespace understudy
