#pragma once

#include "app/window/shell/main_window.h"
#include "tests/support/games.h"

#include <QTemporaryDir>
#include <QTest>

namespace understudy {

/// A small bat-and-ball board with nothing taught, in the file format.
std::string courtText();
Game court();
/// One to a line.
QString rulesInWords(const Game& game);

/// One tick's worth of time.
constexpr Duration frameTime(16'667);

/// Throws the complaint, which fails the test, unless the need is met.
void need(bool met, const QString& complaint);

/// The first visible one whose accessible name holds `name`.
template <typename Widget> Widget& widgetNamed(const QWidget& within, const QString& name) {
    for (Widget* widget : within.findChildren<Widget*>())
        if (widget->isVisible() && widget->accessibleName().contains(name))
            return *widget;
    throw std::runtime_error("Nothing is called " + name.toStdString());
}

/// The visible button with that accessible name or, failing that, whose name holds it. Null if there is none.
QAbstractButton* findButton(const QWidget& within, const QString& name);
/// Whether a visible label, sentence or button holds the words.
bool showsWords(const QWidget& within, const QString& words);

/// Someone at the real window, with a mouse and a keyboard. Time passes only when they wait.
/// Whatever they cannot find or do is thrown, which fails the test.
class Maker {
public:
    /// With fresh settings and, without a game, at the gallery.
    explicit Maker(std::optional<Game> game = std::nullopt);

    MainWindow& window() { return window_; }
    FrameClock& clock() { return clock_; }
    Studio& studio() const;
    Stage& stage() const { return *studio().controls().stage; }
    const Session& session() const { return studio().document().session(); }
    const Question& question() const;
    Playback::State state() const { return studio().playback().state(); }
    QString pathOf(const QString& file) const { return folder_.filePath(file); }

    bool sees(const QString& words) const;
    /// The first of the kind, in reading order.
    Thing thing(const std::string& kind) const;
    QString rules() const { return rulesInWords(session().game()); }
    RuleCard& card(const QString& words) const;

    void click(const QString& button) const { click(window_, button); }
    static void click(const QWidget& within, const QString& button);
    static void click(QWidget* button);
    void pickStarter(const QString& title, const QString& invitation) const;
    void pickKind(const std::string& kind) const;
    void pickLevel(std::size_t level) const;
    /// From the row or, if it is not there, from under More.
    void pickTool(const QString& tool) const;
    static void pickRow(const QWidget& within, const QString& list, int row);
    static void pickOption(const QWidget& within, const QString& box, int option);
    static void typeNumber(const QWidget& within, const QString& box, double number);
    /// From the choices that have popped up.
    static void choose(const QString& entry);
    /// Fills in the Count card. For an object's own counter, the object is still to be clicked.
    void count(const command::Count& count) const;

    QPoint pointOf(Area area) const;
    /// Where the thing's middle would be, with its top-left corner there.
    QPointF middleOf(const Thing& thing, Spot at) const;
    QPointF middleOf(const Thing& thing) const;
    /// Scrolls, and zooms out if need be, until the thing could be seen at each of these positions.
    void bringIntoView(const Thing& thing, const std::vector<Spot>& positions) const;
    /// Presses at the first point of the stage and lets go at the last, to a fraction of a pixel.
    void traceThrough(const std::vector<QPointF>& points, Qt::KeyboardModifiers modifiers = {}) const;
    void hoverAt(QPointF point) const;
    /// The path is of its top-left corner.
    void dragAlong(const Thing& thing, const std::vector<Spot>& path,
                   Qt::KeyboardModifiers modifiers = {}) const;
    void clickOn(Area area) const;
    /// Says which one, if asked.
    void clickOn(const Thing& thing) const;
    void sayWhich(const Thing& thing) const;
    void clickOnTimeline(std::int64_t tick) const;
    /// With a hand that wobbles on the way.
    void drag(const Thing& thing, Cell by) const;
    void dragThrough(const Thing& thing, const std::vector<Cell>& corners,
                     Qt::KeyboardModifiers modifiers = {}) const;
    /// Picks the tool and clicks on the thing.
    void use(const QString& tool, const Thing& thing) const;

    void press(Qt::Key key) const;
    void release(Qt::Key key) const;
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;

    /// Presses the key for a moment, and waits until its hop is over or a question has come.
    void tap(Qt::Key key);

    void wait(int frames);
    void waitForQuestion();
    /// Waits, drawing the window now and then, until the lesson is over or has taught this many rules.
    void watchLesson(std::size_t rules = std::numeric_limits<std::size_t>::max());

private:
    QWidget* focus() const;
    void clickWithin(const QWidget& part, QPoint point) const;

    QTemporaryDir folder_;
    /// Settings must be pointed at the folder before the window reads them.
    bool hasOwnSettings_;
    FrameClock clock_{FrameClock::Driven::ByHand};
    MainWindow window_{clock_};
};

/// On the court: plays, sends the ball up and to the right for good, and waits until it meets a wall.
void serveIntoWall(Maker& maker);
/// On the court: plays, says that nothing moves, and teaches that Left steps the paddle.
void teachLeftKey(Maker& maker);

} // namespace understudy
