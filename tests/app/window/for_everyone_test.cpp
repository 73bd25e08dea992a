#include "app/window/look/words.h"
#include "core/actions/wording.h"
#include "tests/app/window/kinds/kind_maker.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QButtonGroup>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTranslator>

namespace understudy {
namespace {

/// A language in which every text is the English with a mark after it, or else has no small letters.
class MarkingTranslator : public QTranslator {
public:
    MarkingTranslator() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*disambiguation*/,
                      int /*count*/) const override {
        if (qstrcmp(context, "Sentence") == 0)
            return QString(text).toUpper();
        return QByteArray(context).startsWith('Q') && !QByteArray(context).startsWith("Question")
                   ? QString()
                   : text + QString("¶");
    }
};

/// Goes through the window's main sights, and has each looked over.
void tourTheWindow(const std::function<void(QWidget&)>& inspect) {
    Maker maker(court());
    const auto visitDialog = [&] {
        QDialog& dialog = frontDialog();
        inspect(dialog);
        dialog.reject();
        returnTo(maker);
    };
    inspect(maker.window());
    maker.click("Draw");
    inspect(maker.window());
    for (const char* button : {"New thing", "Paint it", "Settings"}) {
        maker.click(button);
        visitDialog();
    }
    maker.studio().playback().play();
    maker.waitForQuestion();
    maker.drag(maker.thing("ball"), {1, -1});
    inspect(maker.window());
    maker.click("Done, and keep going");
    maker.waitForQuestion();
    maker.click("Count");
    inspect(maker.window());
    maker.click("Not now");
    maker.studio().playback().pause();
    maker.click("Numbers");
    inspect(maker.window());
}

QSet<const QWidget*> tabStops() {
    QSet<const QWidget*> stops;
    for (int tabs = 0; tabs < 150; ++tabs) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        stops.insert(QApplication::focusWidget());
    }
    return stops;
}

/// The arrow keys go round a group of buttons, once Tab has come to one of them.
bool isReached(const QAbstractButton& button, const QSet<const QWidget*>& stops) {
    return stops.contains(&button) ||
           (button.group() != nullptr && std::ranges::any_of(button.group()->buttons(), [&](auto* other) {
                return stops.contains(other);
            }));
}

} // namespace

class ForEveryoneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // This comes first, as the picture library is read once, in the language that there is then.
    void allOfTheWindowsOwnTextIsTranslated() {
        const MarkingTranslator language;
        const QRegularExpression makersOwn("wall|brick|paddle|ball|pit|Court|score");
        const QRegularExpression smallLetters("[a-z]{2}");
        QStringList faults;
        tourTheWindow([&](const QWidget& window) {
            for (const QWidget* widget : window.findChildren<QWidget*>())
                for (const char* property : {"text", "accessibleName", "toolTip", "placeholderText"})
                    if (QString text = widget->property(property).toString();
                        widget->isVisible() && !text.contains("¶") &&
                        text.remove(makersOwn).remove("qt>").contains(smallLetters))
                        faults << widget->property(property).toString();
        });
        faults.removeDuplicates();
        QCOMPARE(faults.join("; "), "");
    }

    void tabComesToEveryButtonAndEveryStopHasAName() {
        QStringList faults;
        tourTheWindow([&](QWidget& window) {
            const QSet<const QWidget*> stops = tabStops();
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                const bool isOffered = button != nullptr && button->isVisible() && button->isEnabled();
                if ((isOffered || stops.contains(widget)) && spokenName(*widget).isEmpty())
                    faults << QString("A %1 has no name").arg(widget->metaObject()->className());
                // These few repeat, for the mouse, what the control beside them does.
                const bool isSpare =
                    QStringList{"Less", "More", "Its picture"}.contains(spokenName(*widget)) &&
                    widget->focusPolicy() == Qt::NoFocus;
                if (isOffered && !isSpare && !isReached(*button, stops))
                    faults << "Tab never comes to " + spokenName(*widget);
            }
        });
        faults.removeDuplicates();
        QCOMPARE(faults.join("; "), "");
    }

    void everyWordOfTheStartersRulesIsTranslatedButTheMakersOwn() {
        const MarkingTranslator language;
        for (const char* name : {"breakout", "dungeon", "life", "frogger"}) {
            Game game = taughtStarter(name);
            for (Kind& kind : game.kinds)
                kind.name = "?";
            for (Counter& counter : game.counters)
                counter.name = "?";
            std::ranges::fill(game.families, "?");
            const QString rules = rulesInWords(game).remove(QRegularExpression("“.*?”"));
            QCOMPARE(rules, rules.toUpper());
        }
        QCOMPARE(textOf(Sentence::fill("the {0}", {std::string("the {0}")})), "THE the {0}");
    }
};

UNDERSTUDY_SUITE(ForEveryoneTest)

} // namespace understudy

#include "for_everyone_test.moc"
