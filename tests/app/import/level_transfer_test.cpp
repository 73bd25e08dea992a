#include "app/files/game_file.h"
#include "app/window/transfer/import_dialog.h"
#include "tests/app/import/level_files.h"
#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QMimeData>

namespace understudy {
namespace {

constexpr auto threeRooms = "; <b>One</b>\n#@$.#\n\n; Two\n#.$@#\n\n; Three\n#@?$.#\n";

template <typename Dialog> Dialog& openedDialog(Maker& maker) {
    Dialog* found = nullptr;
    need(QTest::qWaitFor([&] {
             for (Dialog* dialog : maker.window().findChildren<Dialog*>())
                 found = dialog->isVisible() ? dialog : found;
             return found != nullptr;
         }),
         "No dialog opened");
    return *found;
}

void pickFileThrough(Maker& maker, const QString& menuItem, const QString& path) {
    for (QAction* action : maker.studio().menuItems().file)
        if (action->text().contains(menuItem))
            action->trigger();
    QDialog& dialog = openedDialog<QFileDialog>(maker);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    dialog.accept();
    QCoreApplication::processEvents();
}

ImportDialog& readyPreview(Maker& maker) {
    auto& dialog = openedDialog<ImportDialog>(maker);
    need(QTest::qWaitFor([&] { return !dialog.isReading(); }, 60'000), "The file was never read");
    return dialog;
}

/// Says whether the window would take it.
bool dropLevelFile(Maker& maker, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = maker.stage().mapTo(&maker.window(), maker.stage().rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(maker.window().windowHandle(), &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(maker.window().windowHandle(), &drop);
    return true;
}

} // namespace

class LevelTransferTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void droppedLevelsComeInWithTheirNewThingsAsOneUndoStep() {
        const LevelFolder folder;
        Maker maker(folder.game());
        QVERIFY(!dropLevelFile(maker, folder.write("song.mp3", "")));
        QVERIFY(dropLevelFile(maker, folder.write("ROOMS.XSB", threeRooms)));
        ImportDialog& dialog = readyPreview(maker);
        QCOMPARE(widgetNamed<QListWidget>(dialog, "Levels").item(0)->text(), "<b>One</b>");
        QCOMPARE(widgetNamed<QListWidget>(dialog, "symbols").currentItem()->text(), "?  →  a new thing");
        QVERIFY(maker.session().game() == folder.game());
        Maker::click(dialog, "Bring in 3 levels");

        QCOMPARE(levelsInWords(maker.session().game(), 3), "<b>One</b>: #@$.#\nTwo: #.$@#\nThree: #@?$.#");
        QCOMPARE(maker.session().game().kinds.back().name, std::string("thing ?"));
        QCOMPARE(maker.session().level().value_or(0), 3U);
        maker.studio().document().send(command::Undo{});
        QVERIFY(maker.session().game() == folder.game());
    }

    void theKeyboardChoosesLevelsAndMeanings() {
        const LevelFolder folder;
        Maker maker(folder.game());
        pickFileThrough(maker, "Bring Levels In", folder.write("rooms.xsb", threeRooms));
        const ImportDialog& dialog = readyPreview(maker);
        const auto type = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                QTest::keyClick(dialog.focusWidget(), key);
        };
        type({Qt::Key_Down, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab});
        QCOMPARE(dialog.focusWidget()->accessibleName(), "What the symbol means");
        type({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(levelsInWords(maker.session().game(), 3), "<b>One</b>: #@$.#\nThree: #@#$.#");
        QCOMPARE(maker.session().game().kinds.size(), folder.game().kinds.size());
    }

    void thePreviewSaysWhatALevelStillNeeds() {
        const LevelFolder folder(taughtStarter("sokoban"));
        Maker maker(folder.game());
        dropLevelFile(maker, folder.write("rooms.xsb", "; One\n#$ #\n\n; Two\n#.$@#\n"));
        const ImportDialog& dialog = readyPreview(maker);
        QVERIFY(showsWords(dialog, R"(this level has no "keeper" or "goal" yet)"));
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
        QVERIFY(!showsWords(dialog, "this level has no"));
    }

    void aLifePatternIsGivenRoom() {
        const LevelFolder folder(starterBoard("life"));
        Maker maker(folder.game());
        dropLevelFile(maker, folder.write("blinker.rle", "3o!"));
        Maker::click(readyPreview(maker), "Bring it in");
        QVERIFY(maker.session().game().levels.back()->size == Size({27, 25}));
    }

    void aBadFileSaysWhyAndCannotBeBroughtIn() {
        const LevelFolder folder(starterBoard("life"));
        Maker maker(folder.game());
        dropLevelFile(maker, folder.write("cut.rle", "3o$"));
        ImportDialog& dialog = readyPreview(maker);
        QVERIFY(widgetNamed<ImportPreview>(dialog, "level")
                    .accessibleDescription()
                    .endsWith("\nline 1: the pattern is cut off; it should end with \"!\""));
        dialog.accept();
        QVERIFY(dialog.isVisible() && maker.session().game() == folder.game());
    }

    void aLevelIsWrittenOutAsTextOrAsAPicture() {
        const LevelFolder folder;
        Maker maker(folder.game());
        maker.pickLevel(1);
        pickFileThrough(maker, "Write Level Out", folder.pathOf("two"));
        const Game back =
            must(imported(must(readLevelFile(folder.pathOf("two.txt"), folder.game())), folder.game()));
        QVERIFY(back.levels.back() == back.levels[1]);

        pickFileThrough(maker, "Write Level Out", folder.pathOf("two.png"));
        const QImage picture(folder.pathOf("two.png"));
        QCOMPARE(picture.size(), QSize(8, 7) * 64);
        QVERIFY(picture.pixel(32, 32) != picture.pixel(96, 96));
    }
};

UNDERSTUDY_SUITE(LevelTransferTest)

} // namespace understudy

#include "level_transfer_test.moc"
