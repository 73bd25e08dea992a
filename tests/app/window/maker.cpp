#include "tests/app/window/maker.h"

#include "app/window/look/theme.h"
#include "app/window/look/words.h"
#include "app/window/luck.h"
#include "core/actions/wording.h"
#include "core/format/game_text.h"
#include "core/model/fixed.h"

#include <QApplication>
#include <QSettings>

namespace understudy {
namespace {

constexpr int longestStudyMilliseconds = 600'000;

/// Lets layouts settle and deleted widgets go, as they would between two things that a person does.
void settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QCoreApplication::processEvents();
}

bool keepSettingsIn(const QTemporaryDir& folder) {
    QCoreApplication::setOrganizationName("Understudy");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    qputenv("XDG_DATA_HOME", folder.filePath("data").toLocal8Bit());
    applyTheme();
    return folder.isValid();
}

/// QTest's own mouse knows only whole pixels.
void sendMouse(QWidget& widget, QEvent::Type type, QPointF point, Qt::MouseButtons held,
               Qt::KeyboardModifiers modifiers) {
    QMouseEvent event(type, point, widget.mapToGlobal(point),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, modifiers);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&widget, &event);
}

void typeInto(QWidget& field, const QString& text) {
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
}

} // namespace

void need(bool met, const QString& complaint) {
    if (!met)
        throw std::runtime_error(complaint.toStdString());
}

std::string courtText() {
    return R"({"format": 1, "title": "Court",
        "kinds": [{"name": "wall", "solid": true}, {"name": "brick", "solid": true},
                  {"name": "paddle", "solid": true, "size": [3, 1], "speed": 12}, {"name": "ball"}, {"name": "pit"}],
        "legend": {"#": ["wall"], "b": ["brick"], "=": ["paddle"], "o": ["ball"], "_": ["pit"]},
        "levels": [{"rows": ["###########", "#bbbbbbbbb#", "#         #", "#         #", "#         #",
                             "#         #", "#      o  #", "#         #", "#   ===   #", "#_________#"]}]})";
}

Game court() { return must(readGame(courtText())); }

QString rulesInWords(const Game& game) {
    QString all;
    for (const Rule& rule : game.rules)
        all += textOf(describe(rule, game)) + '\n';
    return all;
}

QAbstractButton* findButton(const QWidget& within, const QString& name) {
    QAbstractButton* partial = nullptr;
    for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
        const QString called =
            button->accessibleName().isEmpty() ? button->text().remove('&') : button->accessibleName();
        if (button->isVisible() && called == name)
            return button;
        if (button->isVisible() && called.contains(name) && !partial)
            partial = button;
    }
    return partial;
}

bool showsWords(const QWidget& within, const QString& words) {
    settle();
    return std::ranges::any_of(within.findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible() && (widget->accessibleName().contains(words) ||
                                       widget->property("text").toString().contains(words));
    });
}

Maker::Maker(std::optional<Game> game) : hasOwnSettings_(keepSettingsIn(folder_)) {
    need(hasOwnSettings_, "There is no temporary folder");
    windowLuck().seed(1);
    if (game)
        window_.showGame({std::move(*game), {}});
    window_.resize(1280, 720);
    window_.show();
    need(QTest::qWaitForWindowActive(&window_), "The window did not open");
    settle();
}

Studio& Maker::studio() const {
    need(window_.studio() != nullptr, "No game is open");
    return *window_.studio();
}

const Question& Maker::question() const {
    need(session().question() != nullptr, "No question is open");
    return *session().question();
}

bool Maker::sees(const QString& words) const { return showsWords(window_, words); }

Thing Maker::thing(const std::string& kind) const {
    return session().world().thingsOf(session().game().kindNamed(kind).value()).at(0);
}

RuleCard& Maker::card(const QString& words) const { return widgetNamed<RuleCard>(window_, words); }

void Maker::click(const QWidget& within, const QString& button) {
    settle();
    QAbstractButton* found = findButton(within, button);
    need(found != nullptr && found->isEnabled(), "There is no button to click called " + button);
    click(found);
}

void Maker::click(QWidget* button) {
    settle();
    need(button != nullptr && button->isVisible() && button->isEnabled(), "That button cannot be clicked");
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(10, button->height() / 2));
    settle();
}

void Maker::pickStarter(const QString& title, const QString& invitation) const {
    click(widgetNamed<StarterTile>(window_, title), invitation);
    need(QTest::qWaitFor([this] { return window_.studio() != nullptr; }, longestStudyMilliseconds),
         "The game did not open");
    settle();
}

void Maker::pickKind(const std::string& kind) const {
    Shelf* shelf = studio().controls().shelf;
    clickWithin(*shelf, shelf->reveal(session().game().kindNamed(kind).value()));
}

void Maker::pickLevel(std::size_t level) const {
    LevelList* levels = studio().controls().levels;
    clickWithin(*levels, levels->revealLevel(level));
}

void Maker::clickWithin(const QWidget& part, QPoint point) const {
    QWidget* list = part.childAt(point);
    QTest::mouseClick(list, Qt::LeftButton, {}, list->mapFrom(&part, point));
    settle();
}

void Maker::pickTool(const QString& tool) const {
    settle();
    const ToolRow& row = *studio().controls().tools;
    if (findButton(row, tool)) {
        click(row, tool);
    } else {
        click(row, "More");
        choose(tool);
    }
}

void Maker::pickRow(const QWidget& within, const QString& list, int row) {
    auto& rows = widgetNamed<QListWidget>(within, list);
    const QListWidgetItem* item = rows.item(row);
    need(item != nullptr, "That is not in the list called " + list);
    rows.scrollToItem(item);
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualItemRect(item).center());
}

void Maker::pickOption(const QWidget& within, const QString& box, int option) {
    auto& options = widgetNamed<QComboBox>(within, box);
    QTest::keyClick(&options, Qt::Key_Home);
    for (int passed = 0; passed < option; ++passed)
        QTest::keyClick(&options, Qt::Key_Down);
}

void Maker::typeNumber(const QWidget& within, const QString& box, double number) {
    settle();
    typeInto(widgetNamed<QDoubleSpinBox>(within, box),
             QLocale().toString(number).remove(QLocale().groupSeparator()));
}

void Maker::choose(const QString& entry) {
    need(QApplication::activePopupWidget() != nullptr, "Nothing has popped up");
    click(*QApplication::activePopupWidget(), entry);
}

void Maker::count(const command::Count& count) const {
    const CountPopover& popover = *studio().controls().counting;
    const std::optional<CounterId> known = session().shownRules().game().counterNamed(count.counter);
    pickTool("Count");
    if (known) {
        pickOption(popover, "Counter", static_cast<int>(*known));
    } else {
        click(popover, "New counter");
        typeInto(widgetNamed<QLineEdit>(popover, "name"), textOf(count.counter));
    }
    if (count.object != ObjectId::None)
        click(popover, "It belongs to one thing");
    const bool sets = count.mode == gesture::Count::Mode::To;
    const QString by = count.amount < 0 ? "Goes down by" : "Goes up by";
    click(popover, sets ? "Becomes" : by);
    typeNumber(popover, "How many", sets ? count.amount : std::abs(count.amount));
    const int start = count.start.value_or(known ? session().shownRules().game().counter(*known).start : 0);
    // What the card suggests is left alone, as a maker would leave it.
    if (widgetNamed<QDoubleSpinBox>(popover, "Starting value").value() != start)
        typeNumber(popover, "Starting value", start);
    click(popover, "Count it");
}

QPoint Maker::pointOf(Area area) const { return stage().view().rectOf(area).center().toPoint(); }

QPointF Maker::middleOf(const Thing& thing, Spot at) const {
    return stage().view().rectOf(at, thing.size).center();
}

QPointF Maker::middleOf(const Thing& thing) const { return middleOf(thing, spotOf(thing.position)); }

void Maker::bringIntoView(const Thing& thing, const std::vector<Spot>& positions) const {
    const Area board = session().world().area();
    QRect cells;
    for (const Spot position : positions) {
        const Cell at = board.fit({understudy::pointOf(position).cell(), thing.size});
        cells |= QRect(at.x, at.y, thing.size.width, thing.size.height);
    }
    const Area area{{cells.x(), cells.y()}, {cells.width(), cells.height()}};
    const auto isSeen = [&] {
        return stage().view().showsAll() ||
               stage().view().seen().adjusted(-1, -1, 1, 1).contains(stage().view().rectOf(area));
    };
    for (stage().reveal(area); !isSeen(); stage().reveal(area))
        click(stage(), "Zoom out");
}

void Maker::traceThrough(const std::vector<QPointF>& points, Qt::KeyboardModifiers modifiers) const {
    sendMouse(stage(), QEvent::MouseButtonPress, points.front(), Qt::LeftButton, modifiers);
    for (const QPointF point : std::span(points).subspan(1))
        sendMouse(stage(), QEvent::MouseMove, point, Qt::LeftButton, modifiers);
    stage().repaint();
    sendMouse(stage(), QEvent::MouseButtonRelease, points.back(), {}, modifiers);
    settle();
}

void Maker::hoverAt(QPointF point) const { sendMouse(stage(), QEvent::MouseMove, point, {}, {}); }

void Maker::dragAlong(const Thing& thing, const std::vector<Spot>& path,
                      Qt::KeyboardModifiers modifiers) const {
    std::vector<QPointF> points{middleOf(thing)};
    for (const Spot spot : path)
        points.push_back(middleOf(thing, spot));
    traceThrough(points, modifiers);
}

void Maker::clickOn(Area area) const {
    QTest::mouseClick(&stage(), Qt::LeftButton, {}, pointOf(area));
    settle();
}

void Maker::clickOn(const Thing& thing) const {
    QTest::mouseClick(&stage(), Qt::LeftButton, {}, middleOf(thing).toPoint());
    settle();
    sayWhich(thing);
}

void Maker::sayWhich(const Thing& thing) const {
    const QWidget* popup = QApplication::activePopupWidget();
    if (popup == nullptr || !showsWords(*popup, "Which one?"))
        return;
    const QString name = textOf(session().game().kind(thing.kind).name);
    const bool isNew = !question().sketch.asked().find(thing.id);
    choose(isNew ? "the new " + name : name);
}

void Maker::clickOnTimeline(std::int64_t tick) const {
    TimelineBar* timeline = studio().controls().timeline;
    QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->pointOf(tick).toPoint());
    settle();
}

void Maker::drag(const Thing& thing, Cell by) const { dragThrough(thing, {thing.cell() + by}); }

void Maker::dragThrough(const Thing& thing, const std::vector<Cell>& corners,
                        Qt::KeyboardModifiers modifiers) const {
    constexpr int moves = 8;
    QPoint from = pointOf(thing.area());
    QTest::mousePress(&stage(), Qt::LeftButton, {}, from);
    for (const Cell corner : corners) {
        const QPoint to = pointOf({corner, thing.size});
        for (int move = 1; move <= moves; ++move)
            QTest::mouseMove(&stage(),
                             from + ((to - from) * move / moves) + QPoint((move % 3) - 1, move % 2));
        from = to;
    }
    stage().repaint();
    QTest::mouseRelease(&stage(), Qt::LeftButton, modifiers, from);
    settle();
}

void Maker::use(const QString& tool, const Thing& thing) const {
    pickTool(tool);
    clickOn(thing);
}

QWidget* Maker::focus() const { return window_.focusWidget(); }

void Maker::press(Qt::Key key) const { QTest::keyPress(focus(), key); }

void Maker::release(Qt::Key key) const { QTest::keyRelease(focus(), key); }

void Maker::type(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(focus(), key, modifiers);
    settle();
}

void Maker::tap(Qt::Key key) {
    type(key);
    wait(ticksPerSecond / 2);
    settle();
}

void Maker::wait(int frames) {
    for (int frame = 0; frame < frames; ++frame)
        clock_.advance(frameTime);
}

void Maker::waitForQuestion() {
    for (int frame = 0; frame < 60 * ticksPerSecond && !session().question(); ++frame)
        wait(1);
    need(session().question() != nullptr, "No question came");
    settle();
}

void Maker::watchLesson(std::size_t rules) {
    constexpr int framesAtOnce = 5;
    for (int frame = 0; studio().playback().isLed() && session().game().rules.size() < rules;
         frame += framesAtOnce) {
        need(frame < 60 * 60 * ticksPerSecond, "The lesson goes on for ever");
        clock_.advance(frameTime * framesAtOnce);
        if (frame % (5 * ticksPerSecond) == 0)
            settle();
    }
    settle();
}

void serveIntoWall(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.drag(maker.thing("ball"), {2, -2});
    maker.click("Done, and keep going");
    maker.waitForQuestion();
}

void teachLeftKey(Maker& maker) {
    maker.click("Play");
    maker.waitForQuestion();
    maker.click("Done");
    maker.press(Qt::Key_Left);
    maker.waitForQuestion();
    maker.release(Qt::Key_Left);
    maker.drag(maker.thing("paddle"), {-1, 0});
    maker.click("Done");
}

} // namespace understudy
