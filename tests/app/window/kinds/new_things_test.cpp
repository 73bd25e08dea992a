#include "app/files/picture_file.h"
#include "app/files/picture_library.h"
#include "tests/app/window/kinds/kind_maker.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QSvgRenderer>

namespace understudy {

class NewThingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLibraryOffersEveryPictureInItsOwnShape() {
        QStringList files = QDir(":/resources/pictures").entryList({"*.svg"});
        QVERIFY(files.size() >= 90);
        for (const LibraryPicture& picture : pictureLibrary()) {
            const QString file = QString::fromStdString(picture.kind.picture) + ".svg";
            QVERIFY2(files.removeOne(file), qPrintable(file));
            const QSizeF whole = QSvgRenderer(":/resources/pictures/" + file).viewBoxF().size();
            const QSizeF perCell(whole.width() / picture.kind.size.width,
                                 whole.height() / picture.kind.size.height);
            QVERIFY2(cellsShapedLike(perCell) == Size{}, qPrintable(file));
        }
        QCOMPARE(files, QStringList());
    }

    void aThingFromTheLibraryGetsAFreeNameAndSensibleWays() {
        Maker maker(court());
        makeFromLibrary(maker, "kittens");
        QCOMPARE(kindCalled(maker, "cat").picture, "cat");
        makeFromLibrary(maker, "Wall");
        QVERIFY(kindCalled(maker, "wall 2").solid);
        QVERIFY(maker.studio().selection().kind() == maker.session().game().kindNamed("wall 2"));
        maker.click("Undo");
        maker.click("Undo");
        QVERIFY(maker.session().game() == court());
    }

    void aThingIsMadeByKeyboardAlone() {
        Maker maker(court());
        tabTo("New thing");
        typeKey(Qt::Key_Space);
        const QDialog& library = frontDialog();
        typeText("zebra");
        QVERIFY(showsWords(library, "no picture of that"));
        typeKey(Qt::Key_Return);
        QVERIFY(library.isVisible());
        typeKey(Qt::Key_A, Qt::ControlModifier);
        typeText("pet");
        typeKey(Qt::Key_Down);
        typeKey(Qt::Key_Right);
        typeKey(Qt::Key_Return);
        QCOMPARE(maker.session().game().kinds.back().name, "dog");
    }

    void aBulletCanBeMadeInTheMiddleOfAnAnswer() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.use("Delete", maker.thing("ball"));
        makeFromLibrary(maker, "bullet");
        maker.clickOn(Area{{2, 5}, {}});
        maker.click("Done");
        QVERIFY2(maker.rules().contains("laser"), qPrintable(maker.rules()));
        QVERIFY(maker.rules().contains("disappears"));
    }

    void undoingAThingThatWasMadeForAnAnswerEmptiesTheHand() {
        Maker maker(court());
        serveIntoWall(maker);
        makeFromLibrary(maker, "laser");
        maker.click("Undo");
        QVERIFY(maker.sees("What should appear?"));
        maker.clickOn(Area{{2, 5}, {}});
        QVERIFY(maker.question().sketch.gestures().empty());
    }

    void wordsMakeACardThatIsWideEnoughAndCanBeRewritten() {
        Maker maker(court());
        maker.click("New thing");
        Maker::click(frontDialog(), "Write words");
        Maker::click(frontDialog(), "Done");
        QVERIFY(showsWords(frontDialog(), "Type some words first"));
        typeText("Is <b> bold?");
        typeKey(Qt::Key_Return);
        returnTo(maker);
        QCOMPARE(kindCalled(maker, "Is <b> bold?").size.width, 5);

        Maker::click(openPanel(maker, "Is <b> bold?"), "Rewrite");
        frontDialog();
        typeText("No");
        typeKey(Qt::Key_Return);
        QVERIFY(*kindCalled(maker, "Is <b> bold?").artwork == (Artwork{Artwork::Form::Words, {"No"}}));
    }

    void aPictureComesInThroughTheFileDialog() {
        Maker maker(court());
        maker.click("New thing");
        const QDialog& library = frontDialog();
        const Replies replies{writePicture(maker.pathOf("my_hero.PNG"), {32, 16}, Qt::red)};
        Maker::click(library, "From a file");
        QTRY_VERIFY(maker.session().game().kindNamed("my hero"));
        QCOMPARE(kindCalled(maker, "my hero").size.width, 2);
    }

    void droppedPicturesBecomeThingsAndABadOneIsNamed() {
        Maker maker(court());
        writeText(maker.pathOf("<b>.png"), "not a picture");
        const Replies replies{"OK"};
        QVERIFY(
            dropFiles(*maker.studio().controls().shelf,
                      {maker.pathOf("<b>.png"), writePicture(maker.pathOf("ball.png"), {8, 8}, Qt::red)}));
        QTRY_VERIFY(replies.allGiven());
        QVERIFY(replies.told().contains("<b>.png: it is not a PNG"));
        QVERIFY(kindCalled(maker, "ball 2").artwork);

        QVERIFY(dropFiles(maker.stage(), {maker.pathOf("ball.png")}));
        QTRY_VERIFY(maker.session().game().kindNamed("ball 3"));
    }

    void aPictureDroppedOnThePanelIsThatThingsPicture() {
        Maker maker(court());
        KindPanel& panel = openPanel(maker, "paddle");
        QVERIFY(dropFiles(widgetNamed<QLineEdit>(panel, "Name"),
                          {writePicture(maker.pathOf("bat.png"), {8, 8}, Qt::red)}));
        QTRY_VERIFY(kindCalled(maker, "paddle").artwork);
        QCOMPARE(kindCalled(maker, "paddle").size.width, 3);
        QCOMPARE(maker.session().game().kinds.size(), court().kinds.size());
    }
};

UNDERSTUDY_SUITE(NewThingsTest)

} // namespace understudy

#include "new_things_test.moc"
