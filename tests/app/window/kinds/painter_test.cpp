#include "app/files/picture_file.h"
#include "core/format/game_text.h"
#include "tests/app/window/kinds/kind_maker.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QColorDialog>

namespace understudy {
namespace {

constexpr QRgb redPaint = 0xffff6471;
constexpr QRgb orangePaint = 0xffffa83f;

/// A maker at the painter, for a new thing of 8 pixels by 8.
struct Artist {
    Maker maker{court()};
    QPointer<PainterDialog> painter;

    Artist() {
        maker.click("New thing");
        Maker::click(frontDialog(), "Paint one");
        painter = qobject_cast<PainterDialog*>(&frontDialog());
        click("8 pixels");
    }

    void click(const QString& button) const { Maker::click(*painter, button); }
    const Flipbook& book() const { return painter->painting().book(); }

    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton) const {
        auto& easel = widgetNamed<Easel>(*painter, "Easel");
        QTest::mousePress(&easel, button, {}, easel.rectOf(from).center());
        QTest::mouseMove(&easel, easel.rectOf(to).center());
        QTest::mouseRelease(&easel, button, {}, easel.rectOf(to).center());
    }
    void dab(QPoint pixel) const { drag(pixel, pixel); }

    /// A row of the current frame, with "r" for red, "o" for any other colour and "." for clear.
    QString row(int y) const {
        QString letters;
        for (int x = 0; x < book().image().width(); ++x) {
            const QRgb pixel = book().image().pixel(x, y);
            const char painted = pixel == redPaint ? 'r' : 'o';
            letters += qAlpha(pixel) == 0 ? '.' : painted;
        }
        return letters;
    }
};

} // namespace

class PainterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aQuickStrokeLeavesNoGapsAndIsOneStep() {
        const Artist artist;
        artist.drag({1, 0}, {9, 0});
        QCOMPARE(artist.row(0), ".rrrrrrr");
        artist.drag({2, 0}, {3, 0}, Qt::RightButton);
        artist.click("Eraser");
        artist.dab({7, 0});
        QCOMPARE(artist.row(0), ".r..rrr.");
        artist.click("Undo");
        artist.click("Undo");
        QCOMPARE(artist.row(0), ".rrrrrrr");
        artist.click("Redo");
        QCOMPARE(artist.row(0), ".r..rrrr");
    }

    void fillStaysWithinShapesAndThePickerTakesAColour() {
        const Artist artist;
        artist.click("Circle");
        artist.drag({0, 0}, {7, 7});
        artist.click("Box");
        artist.drag({5, 5}, {2, 2});
        Maker::pickRow(*artist.painter, "Colours", 1);
        QVERIFY(showsWords(*artist.painter, "Colour: orange"));
        artist.click("Fill");
        artist.dab({1, 3});
        QCOMPARE(artist.row(0), "..rrrr..");
        QCOMPARE(artist.row(3), "ror..r.r");
        artist.click("Picker");
        artist.dab({0, 3});
        artist.dab({3, 3});
        QCOMPARE(artist.row(3), "rorrrr.r");
    }

    void anyColourCanBeMixed() {
        const Artist artist;
        artist.click("Another colour");
        auto& mixer = dynamic_cast<QColorDialog&>(frontDialog());
        mixer.setCurrentColor(QColor(1, 2, 3));
        Maker::click(mixer, "OK");
        artist.dab({0, 0});
        QCOMPARE(artist.book().image().pixel(0, 0), qRgb(1, 2, 3));
    }

    void mirrorsRepeatAStrokeAndFlipsTurnItOver() {
        const Artist artist;
        artist.click("Mirror left and right");
        artist.drag({0, 0}, {1, 0});
        QCOMPARE(artist.row(0), "rr....rr");
        artist.click("Mirror left and right");
        artist.click("Mirror top and bottom");
        artist.dab({2, 0});
        QCOMPARE(artist.row(7), "..r.....");
        artist.click("Flip left and right");
        artist.click("Flip upside down");
        QCOMPARE(artist.row(0), ".....r..");
        QCOMPARE(artist.row(7), "rr...rrr");
    }

    void framesAreCopiedReorderedAndSavedWithTheirRate() {
        const Artist artist;
        artist.dab({0, 0});
        artist.click("Copy frame");
        artist.dab({1, 0});
        artist.click("Earlier");
        artist.click("New frame");
        QCOMPARE(artist.row(0), "........");
        artist.click("Delete frame");
        Maker::pickRow(*artist.painter, "Frames", 1);
        QCOMPARE(artist.row(0), "r.......");
        artist.click("More");
        artist.click("Done");

        const Game& game = artist.maker.session().game();
        const Artwork& artwork = *kindCalled(artist.maker, "painting").artwork;
        QCOMPARE(artwork.frames.size(), 2);
        QCOMPARE(artwork.framesPerSecond, 7);
        QCOMPARE(imageOfFrame(artwork, 0).pixel(1, 0), redPaint);
        QVERIFY(must(readGame(writeGame(game))).kinds == game.kinds);
    }

    void theFrameBeforeShowsFaintly() {
        const Artist artist;
        artist.dab({0, 0});
        artist.dab({7, 7});
        artist.click("New frame");
        auto& easel = widgetNamed<Easel>(*artist.painter, "Easel");
        const auto redness = [&] {
            return easel.grab().toImage().pixelColor(easel.rectOf({0, 0}).center()).red();
        };
        const int faint = redness();
        artist.click("Show the frame before");
        QVERIFY(redness() < faint && faint < qRed(redPaint));
    }

    void aPictureIsPaintedByKeyboardAlone() {
        const Artist artist;
        for (int step = 0; step < 8; ++step) {
            typeKey(Qt::Key_Left);
            typeKey(Qt::Key_Up);
        }
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_L,
                                  Qt::Key_Space, Qt::Key_Right, Qt::Key_Right})
            typeKey(key);
        QCOMPARE(artist.row(0), "rrrrr...");
        typeKey(Qt::Key_Escape);
        QCOMPARE(artist.row(0), "rr......");
        tabTo("Colours");
        typeKey(Qt::Key_Right);
        typeKey(Qt::Key_Return);
        typeKey(Qt::Key_F);
        typeKey(Qt::Key_Space);
        QCOMPARE(artist.row(0), "rroooooo");
        typeKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(artist.row(0), "rr......");
        typeKey(Qt::Key_Space);
        tabTo("Done");
        typeKey(Qt::Key_Space);
        QCOMPARE(imageOfFrame(*kindCalled(artist.maker, "painting").artwork, 0).pixel(7, 7), orangePaint);
    }

    void closingAsksBeforeAPaintingIsLost() {
        const Artist artist;
        artist.click("Done");
        QVERIFY(showsWords(*artist.painter, "Paint something first"));
        artist.dab({0, 0});
        typeKey(Qt::Key_Escape);
        Maker::click(frontDialog(), "Go on painting");
        QCOMPARE(artist.row(0), "r.......");
        artist.painter->close();
        Maker::click(frontDialog(), "Keep it");
        QVERIFY(kindCalled(artist.maker, "painting").artwork);
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aPaintingCanBeThrownAway() {
        const Artist artist;
        artist.dab({0, 0});
        artist.click("Cancel");
        Maker::click(frontDialog(), "Throw it away");
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(artist.maker.session().game() == court());
    }

    void paintingBeginsFromTheLibraryPictureAndLeavesItAloneIfUntouched() {
        Game game = court();
        game.kinds.at(3).picture = "heart";
        Maker maker(game);
        const KindPanel& panel = openPanel(maker, "ball");
        Maker::click(panel, "Paint it");
        Maker::click(frontDialog(), "Done");
        QVERIFY(maker.session().game() == game);

        Maker::click(panel, "Paint it");
        Maker::click(frontDialog(), "Flip upside down");
        Maker::click(frontDialog(), "Done");
        const QImage heart = imageOfFrame(*kindCalled(maker, "ball").artwork, 0);
        QCOMPARE(heart.size(), QSize(32, 32));
        QCOMPARE(heart.pixel(16, 16), redPaint);
        QCOMPARE(qAlpha(heart.pixel(0, 0)), 0);
        maker.click("Undo");
        QVERIFY(maker.session().game() == game);
    }
};

UNDERSTUDY_SUITE(PainterTest)

} // namespace understudy

#include "painter_test.moc"
