#include "app/window/generate/way_overlay.h"

#include "app/window/look/theme.h"

#include <QPainterPath>

namespace understudy {
namespace {

void paintFall(QPainter& painter, QPointF from, QPointF to, double cell) {
    const QPointF bend(to.x(), std::min(from.y(), to.y()));
    QPainterPath path(from);
    path.quadTo(bend, to);
    QLineF barb(to, bend == to ? from : bend);
    barb.setLength(std::max(5.0, cell * 0.35));
    for (const double turn : {30.0, -60.0}) {
        barb.setAngle(barb.angle() + turn);
        path.moveTo(to);
        path.lineTo(barb.p2());
    }
    painter.strokePath(path, QPen(hue::wings, 5, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(path, QPen(hue::chalk, 2, Qt::SolidLine, Qt::RoundCap));
}

void paintWayMap(QPainter& painter, const levels::WayMap& map, const std::function<QRectF(Area)>& rectOf) {
    constexpr std::array tints{hue::ghost, hue::covered, hue::past, hue::spotlight};
    const double cell = rectOf({}).width();
    const auto inside = [&](Cell at, double share) {
        return rectOf({at, {}}).adjusted(cell * share, cell * share, -cell * share, -cell * share);
    };
    painter.setPen(Qt::NoPen);
    for (std::size_t area = 0; area < map.areas.size(); ++area) {
        painter.setBrush(faded(tints.at(area % tints.size()), 0.4F));
        for (const Cell at : map.areas[area])
            painter.drawRoundedRect(inside(at, 0.05), cell / 6, cell / 6);
    }
    painter.setBrush(hue::danger);
    for (const Cell at : map.sealed)
        painter.drawEllipse(inside(at, 0.33));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(hue::chalk, 1.5, Qt::DotLine));
    for (const Cell at : map.openings)
        painter.drawRect(inside(at, 0.2));
    for (const auto& [from, to] : map.falls)
        paintFall(painter, inside(from, 0).center(), inside(to, 0).center(), cell);
}

} // namespace

WayOverlay::WayOverlay(const Document& document, Stage& stage, BoardView& board, MenuItems& menus)
    : QObject(&stage), document_(document), views_{&stage, &board},
      action_(new QAction(tr("Where the &Player Can Go"), this)) {
    action_->setCheckable(true);
    action_->setShortcut(Qt::Key_F9);
    menus.view << action_;
    connect(action_, &QAction::toggled, this, &WayOverlay::follow);
    connect(&document, &Document::applied, this, &WayOverlay::follow);
    connect(&stage, &Stage::painted, this, [this](Canvas& canvas) {
        if (!document_.hasQuestion())
            paint(canvas.painter(), [&](Area area) { return canvas.view().rectOf(area); });
    });
    connect(&board, &BoardView::boardPainted, this, [this, &board](QPainter& painter) {
        paint(painter, [&](Area area) { return board.camera().rectOf(area); });
    });
}

void WayOverlay::follow() {
    const Session& session = document_.session();
    const std::optional<std::size_t> level = action_->isChecked() ? session.level() : std::nullopt;
    const auto wanted = level ? std::optional(std::pair(session.revision(), *level)) : std::nullopt;
    if (std::exchange(mapped_, wanted) == wanted)
        return;
    const auto show = [this](std::optional<levels::WayMap> map, bool isKnown) {
        map_ = std::move(map);
        isKnown_ = isKnown;
        for (QWidget* view : std::as_const(views_))
            view->update();
    };
    job_.abandon();
    show({}, false);
    if (level)
        job_.start([show, rules = session.rules(),
                    board = session.game().levels.at(*level)](BackgroundJob::Link& link) {
            link.post([show, map = levels::wayMapOf(rules, board)] { show(map, true); });
        });
}

void WayOverlay::paint(QPainter& painter, const std::function<QRectF(Area)>& rectOf) const {
    if (!isKnown_)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (map_)
        paintWayMap(painter, *map_, rectOf);
    const QString key =
        map_ ? tr("Colours: there and back. Arrows: one way. Dotted: can be opened. Red: out of reach.")
             : tr("There is nothing here that the keys move, or the level is too large to map.");
    // Clear of the buttons that add and take away rows.
    const int keyRise = painter.device() == views_.back() ? 42 : 8;
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    const QRect strip = painter.boundingRect(painter.window().adjusted(8, 0, -8, -keyRise),
                                             Qt::AlignHCenter | Qt::AlignBottom, key);
    painter.fillRect(strip.adjusted(-6, -2, 6, 2), faded(hue::wings, 0.85F));
    painter.setPen(hue::chalk);
    painter.drawText(strip, key);
    painter.restore();
}

} // namespace understudy
