#include "app/files/picture_file.h"
#include "app/window/look/theme.h"
#include "tests/app/window/kinds/kind_maker.h"
#include "tests/app/window/replies.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QStringEncoder>

namespace understudy {
namespace {

QByteArray encodedPicture(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// Red on the left and blue on the right.
QImage twoHalves(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::blue);
    QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
    return image;
}

/// One pixel that is red and blue by turns, for these hundredths of a second.
QByteArray blinkingGif(const std::vector<char>& delays) {
    QByteArray gif = "GIF89a" + QByteArray::fromHex("01000100 800000 ff0000 0000ff");
    for (std::size_t frame = 0; frame < delays.size(); ++frame)
        gif += QByteArray::fromHex("21f90400") + delays[frame] +
               QByteArray::fromHex("000000 2c 00000000 01000100 00") +
               QByteArray::fromHex(frame % 2 == 0 ? "02 02 4401 00" : "02 02 4c01 00");
    return gif + ';';
}

QByteArray svgHolding(const QByteArray& parts) {
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 "
           "8 8'>" +
           parts + "</svg>";
}

QByteArray svgShowing(const QByteArray& link) {
    return svgHolding("<image width='8' height='8' xlink:href='" + link + "'/>");
}

QImage spriteOf(Shared<Artwork> artwork, int cellPixels = 32, Size size = {}) {
    SpriteCache sprites;
    sprites.restyle({{Kind{.size = size, .artwork = std::move(artwork)}}, cellPixels});
    return sprites.imageOf({}, {});
}

QImage spriteOf(Artwork::Form form, const QByteArray& frame) {
    return spriteOf(Shared(Artwork{form, {frame.toStdString()}}));
}

} // namespace

class PictureFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Result<Artwork> read(const QByteArray& bytes, const QString& name = "picture.png") {
        writeText(folder_.filePath(name), bytes.toStdString());
        return readPicture(folder_.filePath(name));
    }

    QString complaintAbout(const QByteArray& bytes) {
        const Result<Artwork> artwork = read(bytes);
        return artwork ? QString() : QString::fromStdString(artwork.error().message);
    }

private Q_SLOTS:
    void smallPicturesKeepTheirPixelsWhateverTheEnding() {
        const QImage image = twoHalves({16, 16}).convertToFormat(QImage::Format_ARGB32);
        for (const char* name : {"a.png", "A.PNG", "a.jpg", "a.svg", "a"}) {
            const Artwork artwork = must(read(encodedPicture(image, "png"), name));
            QVERIFY(artwork.form == Artwork::Form::Pixels);
            QCOMPARE(imageOfFrame(artwork, 0), image);
        }
        QCOMPARE(imageOfFrame(must(read(encodedPicture(twoHalves({16, 24}), "png"))), 0).size(),
                 QSize(24, 24));
    }

    void aPhotoIsScaledDownTurnedUprightAndLosesItsNotes() {
        QImage image = twoHalves({1024, 512});
        image.setText("Author", "A child");
        const QByteArray turnRight = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a 00000008 0001 0112 0003 00000001 00060000 00000000");
        const Artwork artwork = must(read(encodedPicture(image, "jpeg").insert(2, turnRight)));
        const QImage photo = imageOfFrame(artwork, 0);
        QVERIFY(artwork.form == Artwork::Form::Photo);
        QCOMPARE(photo.size(), QSize(256, 512));
        QVERIFY(photo.pixelColor(128, 10).red() > 200);
        QCOMPARE(photo.textKeys(), QStringList());
    }

    void aGifKeepsItsFramesAndTheirTimes() {
        const Artwork even = must(read(blinkingGif({25, 25, 25})));
        QCOMPARE(even.frames.size(), 3);
        QCOMPARE(even.framesPerSecond, 4);
        QCOMPARE(imageOfFrame(even, 1).pixelColor(0, 0), Qt::blue);

        const Artwork lingering = must(read(blinkingGif({30, 0})));
        QCOMPARE(lingering.frames.size(), 4);
        QCOMPARE(lingering.framesPerSecond, 10);
        QCOMPARE(imageOfFrame(lingering, 2).pixelColor(0, 0), Qt::red);

        const Artwork thinned = must(read(blinkingGif(std::vector<char>(128, 5))));
        QCOMPARE(thinned.frames.size(), 64);
        QCOMPARE(thinned.framesPerSecond, 10);
    }

    void whatCannotBeReadIsRefusedByNameAndCause() {
        const QByteArray png = encodedPicture(twoHalves({64, 64}), "png");
        QVERIFY(complaintAbout({}).contains("picture.png: it is not a PNG, JPEG, GIF or SVG"));
        QVERIFY(complaintAbout("<html></html>").contains("it is not a PNG"));
        QVERIFY(complaintAbout(png.left(png.size() / 2)).contains("damaged"));
        QVERIFY(complaintAbout(svgHolding("\n<g>")).contains("damaged at line 2"));
        QVERIFY(complaintAbout(blinkingGif(std::vector<char>(1001, 5))).contains("too long, at 1001 frames"));
        // Only a header, so its size must have been checked before its pixels.
        QImage vast(6000, 6000, QImage::Format_Mono);
        vast.fill(0);
        const QByteArray huge = encodedPicture(vast, "png").left(200);
        QVERIFY(complaintAbout(huge).contains("picture.png: it is too large, at 6000 by 6000 pixels"));
    }

    void aDrawingReadsAlikeHoweverItWasSaved() {
        const QByteArray plain =
            svgHolding("\n<rect id='a' width='4' height='8' fill='red'/><use href='#a' x='4'/>");
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            "<?xml version='1.0' encoding='UTF-16'?>" + QString(plain));
        const QByteArray embedded = svgShowing(
            "data:image/png;base64," + encodedPicture(twoHalves({64, 8}).copy(0, 0, 8, 8), "png").toBase64());
        for (const QByteArray& bytes : QByteArrayList{plain, "\xef\xbb\xbf" + plain, wide, embedded,
                                                      "<!DOCTYPE svg [<!ENTITY ink 'red'>]>" +
                                                          QByteArray(plain).replace("red", "&ink;")})
            QCOMPARE(spriteOf(Shared(must(read(bytes)))).pixelColor(24, 16), Qt::red);
    }

    void aDrawingNeverReadsAnotherFile() {
        const QImage plainShape = spriteOf({});
        const QByteArray other = writePicture(folder_.filePath("other.png"), {8, 8}, Qt::red).toUtf8();
        const QByteArray linked = svgShowing(other);
        QVERIFY(complaintAbout(linked).contains("kept in another file"));
        QCOMPARE(spriteOf(Artwork::Form::Drawing, linked), plainShape);
        QCOMPARE(spriteOf(Artwork::Form::Drawing, svgShowing("data:image/png;base64," + linked.toBase64())),
                 plainShape);
        QCOMPARE(spriteOf(Artwork::Form::Pixels, linked.toBase64()), plainShape);

        writeText(folder_.filePath("other.css"), "rect { fill: red; }");
        const QByteArray styled = "<?xml-stylesheet type='text/css' href='" +
                                  folder_.filePath("other.css").toUtf8() + "'?>" +
                                  svgHolding("<rect width='8' height='8'/>");
        QCOMPARE(spriteOf(Artwork::Form::Drawing, styled).pixelColor(16, 16), Qt::black);
    }

    void aDrawingThatSwellsOrHoldsItselfIsRefused() {
        QByteArray parts = "<rect id='p0' width='8' height='8'/>";
        for (int level = 1; level < 9; ++level)
            parts += "<g id='p" + QByteArray::number(level) + "'>" +
                     QByteArray("<use href='#p" + QByteArray::number(level - 1) + "'/>").repeated(10) +
                     "</g>";
        QVERIFY(complaintAbout(svgHolding(parts)).contains("too much detail"));
        QVERIFY(complaintAbout(svgHolding("<g id='a'><use href='#a'/></g>")).contains("too much detail"));
    }

    void damagedArtworkDrawsAsThePlainShape() {
        for (const auto form : {Artwork::Form::Pixels, Artwork::Form::Photo, Artwork::Form::Drawing})
            QCOMPARE(spriteOf(form, "AAAA"), spriteOf({}));
    }

    void pixelArtHasHardEdgesAtAnySize() {
        const QImage sprite = spriteOf(Shared(artworkOf({twoHalves({8, 8})}, Artwork::Form::Pixels)), 37);
        for (int x = 0; x < sprite.width(); ++x)
            QVERIFY(sprite.pixelColor(x, 5) == Qt::red || sprite.pixelColor(x, 5) == Qt::blue);
    }

    void wordsStayOnTheirCardAndAreNeitherMarkupNorMirrored() {
        const auto card = [](const std::string& words) {
            return Shared(Artwork{Artwork::Form::Words, {words}});
        };
        QVERIFY(spriteOf(card("<b></b>")) != spriteOf(card("")));
        const QImage crowded = spriteOf(card("Which of these is the capital of Burkina Faso?"), 32, {4, 2});
        for (int y = 16; y < 48; ++y)
            QCOMPARE(crowded.pixelColor(124, y), hue::chalk);
        SpriteCache sprites;
        sprites.restyle({{Kind{.turns = true, .artwork = card("R")}}, 32});
        QCOMPARE(sprites.imageOf({}, {-1, 0}), sprites.imageOf({}, {1, 0}));
    }

    void framesFollowTheGamesTickEvenOnThingsThatRest() {
        Game game = court();
        const Shared blinking(must(read(blinkingGif({50, 50}))));
        game.kinds.front().artwork = blinking;
        Maker maker(game);
        const auto wall = [&] {
            return maker.stage().grab().toImage().pixelColor(maker.pointOf(maker.thing("wall").area()));
        };
        maker.click("Try it");
        for (const QColor colour : {Qt::red, Qt::blue, Qt::red}) {
            QCOMPARE(wall(), colour);
            maker.studio().document().send(command::Play{ticksPerSecond / 2});
        }
    }
};

UNDERSTUDY_SUITE(PictureFilesTest)

} // namespace understudy

#include "picture_files_test.moc"
