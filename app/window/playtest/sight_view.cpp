#include "app/window/playtest/sight_view.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"

#include <QPainter>

namespace understudy {
namespace {

using BotSight = bots::Observation::Sight;

constexpr int sightMargin = 8;
constexpr int largestSightCell = 7;
constexpr int sightLine = 15;
/// Two titles, the legend, the flags and the counters.
constexpr int sightLines = 8;
constexpr int sightWidth = bots::Observation::side * largestSightCell;

/// Those that a player must tell apart differ in shape as well as in colour.
void paintSight(QPainter& painter, const QRectF& cell, BotSight sight) {
    constexpr std::array colours{hue::floor,     QColor(0x45, 0x4b, 0x7a),
                                 hue::past,      QColor(0x8a, 0x90, 0xc0),
                                 hue::spotlight, hue::ghost,
                                 hue::danger,    hue::chalk,
                                 hue::wings};
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.at(static_cast<std::size_t>(sight)));
    painter.setRenderHint(QPainter::Antialiasing, sight == BotSight::Prize || sight == BotSight::Danger);
    if (sight == BotSight::Prize)
        painter.drawEllipse(cell.adjusted(1, 1, -1, -1));
    else if (sight == BotSight::Danger)
        painter.drawPolygon(
            QPolygonF({cell.bottomLeft(), {cell.center().x(), cell.top()}, cell.bottomRight()}));
    else
        painter.drawRect(sight == BotSight::Platform ? cell.adjusted(0, 0, 0, -cell.height() / 2) : cell);
}

void paintSightGrid(QPainter& painter, const bots::Observation::Grid& grid, QPoint corner, int side) {
    const QRect whole(corner, QSize(side, side) * bots::Observation::side);
    painter.fillRect(whole, hue::floor);
    QRect cell(corner, QSize(side, side));
    for (const auto& row : grid) {
        for (const BotSight sight : row) {
            if (sight != BotSight::Empty)
                paintSight(painter, cell, sight);
            cell.translate(side, 0);
        }
        cell.moveTopLeft({corner.x(), cell.top() + side});
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(faded(hue::chalk, 0.25F));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(whole.adjusted(-1, -1, 0, 0));
}

void paintSightWords(QPainter& painter, const QRect& place, const QString& words) {
    painter.setPen(hue::chalk);
    painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, place.width()));
}

} // namespace

SightView::SightView() {
    setAccessibleName(tr("What a bot sees"));
    setFixedWidth(sightWidth + (2 * sightMargin));
    hide();
}

void SightView::look(const World& world, const Rulebook& rules) {
    const bool hasNewRules = !rules_ || !rules_->isSameAs(rules);
    if (hasNewRules) {
        rules_ = rules;
        repertoire_.emplace(rules);
    }
    bots::Observation next = bots::observe(world, rules, *repertoire_);
    if (next == observation_ && !hasNewRules)
        return;
    observation_ = std::move(next);
    setAccessibleDescription(flags() + '\n' + counters());
    update();
}

QString SightView::flags() const {
    if (!observation_.hasPlayer)
        return tr("No player");
    if (observation_.onGround)
        return observation_.mayJump ? tr("On the ground, may jump") : tr("On the ground");
    return observation_.mayJump ? tr("In the air, may jump") : tr("Not on the ground");
}

QString SightView::counters() const {
    QStringList counts;
    for (std::size_t counter = 0; counter < observation_.counters.size(); ++counter)
        counts << tr("%1 %2").arg(textOf(rules_->game().counters.at(counter).name),
                                  locale().toString(observation_.counters[counter]));
    return counts.join(tr(", "));
}

void SightView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hue::wings);
    painter.drawRoundedRect(rect(), 12, 12);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);

    const int room = height() - (3 * sightMargin) - (sightLines * sightLine);
    const int side = std::clamp(room / (2 * bots::Observation::side), 2, largestSightCell);
    const int gridSide = side * bots::Observation::side;
    int top = sightMargin / 2;
    const auto write = [&](const QString& words) {
        paintSightWords(painter, {sightMargin, top, sightWidth, sightLine}, words);
        top += sightLine;
    };
    for (const auto* grid : {&observation_.terrain, &observation_.movers}) {
        write(grid == &observation_.terrain ? tr("What stays still") : tr("What moves"));
        paintSightGrid(painter, *grid, {sightMargin, top + 1}, side);
        top += gridSide + sightMargin;
    }
    write(flags());
    write(counters());
    paintLegend(painter, top);
}

void SightView::paintLegend(QPainter& painter, int top) const {
    const std::array<std::pair<BotSight, QString>, 7> entries{{{BotSight::Player, tr("player")},
                                                               {BotSight::Goal, tr("goal")},
                                                               {BotSight::Danger, tr("danger")},
                                                               {BotSight::Prize, tr("prize")},
                                                               {BotSight::Solid, tr("solid")},
                                                               {BotSight::Platform, tr("platform")},
                                                               {BotSight::Other, tr("other")}}};
    const int column = (width() / 2) - sightMargin;
    int place = 0;
    for (const auto& [sight, name] : entries) {
        const QPoint corner(sightMargin + (place % 2 * column), top + (place / 2 * sightLine));
        paintSight(painter, QRect(corner + QPoint(0, 3), QSize(9, 9)), sight);
        paintSightWords(painter, {corner + QPoint(13, 0), QSize(column - 13, sightLine)}, name);
        ++place;
    }
}

} // namespace understudy
