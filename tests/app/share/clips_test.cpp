#include "app/files/game_file.h"
#include "app/share/clip.h"
#include "app/share/film_camera.h"
#include "app/share/gif_writer.h"
#include "learning/teaching/protocol/protocol.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace understudy {
namespace {

struct Reel {
    QList<QImage> frames;
    int milliseconds = 0;
};

/// By Qt's own reader, which shares no code with the writer.
Reel reelOf(QImageReader&& reader) {
    Reel reel;
    while (reader.canRead()) {
        reel.frames << reader.read().convertToFormat(QImage::Format_RGB32);
        reel.milliseconds += reader.nextImageDelay();
    }
    return reel;
}

/// By channel, from 0 to 255.
double meanDifference(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x) {
            const QRgb one = a.pixel(x, y);
            const QRgb other = b.pixel(x, y);
            sum += std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                   std::abs(qBlue(one) - qBlue(other));
        }
    return sum / 3 / a.width() / a.height();
}

Timeline playedFor(const std::string& starter, std::int64_t ticks) {
    Session session(taughtStarter(starter));
    must(session.apply(command::Play{ticks}));
    return session.timeline();
}

} // namespace

class ClipsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fewColoursComeBackExactly() {
        QImage image(30, 20, QImage::Format_RGB32);
        image.fill(qRgb(27, 31, 58));
        QList<QImage> frames{image, image};
        for (const QPoint point : {QPoint(0, 0), QPoint(29, 19), QPoint(7, 3)}) {
            image.setPixel(point, qRgb(255, 201, 8 * point.x()));
            frames << image;
        }
        frames << frames.front();
        GifWriter gif(std::span(frames.constData(), static_cast<std::size_t>(frames.size())));
        for (const QImage& frame : std::as_const(frames))
            gif.add(frame, 5);
        QByteArray bytes = QByteArray::fromStdString(must(gif.finish()));
        QBuffer buffer(&bytes);
        const Reel reel = reelOf(QImageReader(&buffer));
        QCOMPARE(reel.frames, frames);
        QCOMPARE(reel.milliseconds, 300);
    }

    void aClipKeepsTheGamesPaceAndLooks() {
        const QTemporaryDir folder;
        const Timeline play = playedFor("breakout", 60);
        must(saveClip(play, folder.filePath("a.gif")));
        const Reel reel = reelOf(QImageReader(folder.filePath("a.gif")));
        // Twenty a second, and then the ending.
        QCOMPARE(reel.frames.size(), 20 + 8);
        QCOMPARE(QImageReader(folder.filePath("a.gif")).loopCount(), -1);
        FilmCamera camera(play, 0);
        camera.playTo(30);
        const QImage middle = camera.picture();
        QVERIFY(meanDifference(reel.frames.at(10), middle) < 2);
        QVERIFY(meanDifference(reel.frames.at(10), middle) < meanDifference(reel.frames.at(9), middle));
    }

    void aLongPlayGivesItsLastMinute() {
        const QTemporaryDir folder;
        must(saveClip(playedFor("sokoban", 4000), folder.filePath("a.gif")));
        QCOMPARE(QImageReader(folder.filePath("a.gif")).imageCount(), (60 * 20) + 8);
    }

    void aStopWritesNothing() {
        const QTemporaryDir folder;
        std::stop_source stop;
        QVERIFY(!saveClip(playedFor("breakout", 60), folder.filePath("a.gif"), stop.get_token(),
                          [&](double /*share*/) { stop.request_stop(); }));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aBotsWinReplaysToAWin() {
        const Timeline win = must(botsWin(Rulebook(taughtStarter("sokoban")), 1, {.seconds = 600}));
        QVERIFY(win.worldAt(win.end()).standing == Standing::Won);
    }

    void theCommandNamesWhatIsWrong_data() {
        QTest::addColumn<QByteArray>("recording");
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("complaint");
        const QByteArray play =
            "{\"do\": \"level\", \"number\": 2, \"ask\": false}\r\n\r\n{\"do\": \"play\", \"ticks\": 9}\r\n";
        QTest::newRow("nothing") << play << QStringList{"-o", "a.gif"} << "";
        QTest::newRow("empty") << QByteArray() << QStringList{"-o", "a.gif"} << "a.win: it plays nothing";
        QTest::newRow("line") << play + "{\"do\": 3}" << QStringList{"-o", "a.gif"} << "a.win: line 4: ";
        QTest::newRow("other") << play << QStringList{"-o", "a.gif", "--level", "1"} << "nothing of level 1";
        QTest::newRow("beyond") << play << QStringList{"-o", "a.gif", "--level", "9"}
                                << "there is no level 9";
        QTest::newRow("name") << play << QStringList{"-o", "a.win"} << "a clip's name ends in .gif";
    }
    void theCommandNamesWhatIsWrong() {
        QFETCH(const QByteArray, recording);
        QFETCH(const QStringList, options);
        QFETCH(const QString, complaint);
        const QTemporaryDir folder;
        must(replaceFile(folder.filePath("a.win"), recording.toStdString()));
        QProcess clip;
        clip.setWorkingDirectory(folder.path());
        clip.start(UNDERSTUDY_PROGRAM,
                   QStringList{"clip", UNDERSTUDY_SOURCE "/boards/sokoban.understudy", "a.win"} + options);
        QVERIFY(clip.waitForFinished(-1));
        QVERIFY(QString(clip.readAllStandardError()).contains(complaint));
        QCOMPARE(clip.exitCode(), complaint.isEmpty() ? 0 : 1);
        QCOMPARE(QFile::exists(folder.filePath("a.gif")), complaint.isEmpty());
    }
};

UNDERSTUDY_SUITE(ClipsTest)

} // namespace understudy

#include "clips_test.moc"
