#include "app/share/film_camera.h"

#include "app/window/effects/pops.h"
#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/stage/tallies.h"

#include <QtMath>

namespace understudy {
namespace {

/// In pixels. Chat programs and forums take a GIF of this size as it is.
constexpr QSizeF largestClipBoard(560, 480);
constexpr double largestClipCell = 48;
/// Enough for the counters and a message.
constexpr int narrowestClip = 400;
constexpr QSize roomRoundClipBoard(8, 42);

constexpr Flourishes::Time tickTime(1'000'000 / ticksPerSecond);

QSize clipSizeFor(Size span) {
    const double fits = std::min(cellThatFits(span, {{}, largestClipBoard}), largestClipCell);
    const double cell = fits >= 1 ? std::floor(fits) : fits;
    return (QSize(qCeil(span.width * cell), qCeil(span.height * cell)) + roomRoundClipBoard)
        .expandedTo({narrowestClip, 0});
}

/// On a plate, with its top or its middle in the middle of `room`.
void paintClipWords(QPainter& painter, const QRectF& room, Qt::Alignment place, const QString& words,
                    int pixels) {
    constexpr double padding = 10;
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(true);
    painter.setFont(font);
    const int flags = static_cast<int>(place | Qt::AlignHCenter) | Qt::TextWordWrap;
    const QRectF rect = painter.boundingRect(
        room.adjusted(2 * padding, 2 * padding, -2 * padding, -2 * padding), flags, words);
    painter.setPen(QPen(hue::spotlight, 2));
    painter.setBrush(hue::chalk);
    painter.drawRoundedRect(rect.adjusted(-padding, -padding / 2, padding, padding / 2), padding, padding);
    painter.setPen(hue::floor);
    painter.drawText(rect, flags, words);
}

} // namespace

FilmCamera::FilmCamera(const Timeline& timeline, std::int64_t start)
    : timeline_(timeline), world_(timeline.worldAt(start)), rules_(timeline.recorded(start + 1).rules) {
    const Frame first = frame();
    size_ = clipSizeFor(first.shot ? first.shot->span : first.board);
}

Frame FilmCamera::frame() {
    Frame frame = frameOf(world_, rules_, 0);
    frame.shot = camera_.follow(world_, rules_, 0);
    return frame;
}

void FilmCamera::playTo(std::int64_t tick) {
    while (world_.tick < tick) {
        const Timeline::Recorded played = timeline_.recorded(world_.tick + 1);
        const World* kept = timeline_.keptAt(world_.tick);
        rules_ = played.rules;
        TickResult result =
            understudy::tick(kept ? *kept : world_, rules_, played.input, {.list = false, .feedback = true});
        world_ = std::move(result.world);
        linger(1);
        flourishes_.ageNotes(tickTime);
        flourishes_.add(result.feedback, rules_.game());
    }
}

void FilmCamera::linger(std::int64_t ticks) { flourishes_.agePops(ticks * tickTime); }

QImage FilmCamera::picture(bool showsVerdict) {
    const StageScene scene{world_, rules_, frame()};
    const Viewport view(scene.frame.board, size_, 1, Viewport::Framing::WithTallies, lensFor(scene));
    QImage image(size_, QImage::Format_RGB32);
    image.fill(hue::wings);
    QPainter painter(&image);
    board_.paint(painter, scene, view);
    paintTallies(painter, view, scene.frame.tallies, std::nullopt);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(view.seen());
    Canvas canvas(painter, view, board_.sprites());
    for (const Flourishes::Pop& pop : flourishes_.pops())
        paintPop(canvas, pop);
    painter.setClipping(false);
    QStringList notes;
    for (const Flourishes::Note& note : flourishes_.notes())
        notes << textOf(note.text).simplified();
    const QRectF room(0, view.seen().top(), size_.width(), view.seen().height());
    if (!notes.isEmpty())
        paintClipWords(painter, room, Qt::AlignTop, notes.join('\n'), 15);
    if (showsVerdict && world_.standing != Standing::Playing)
        paintClipWords(painter, room, Qt::AlignVCenter, textOf(scene.frame.verdict), 34);
    return image;
}

} // namespace understudy
