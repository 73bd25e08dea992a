#include "app/window/effects/stage_effects.h"
#include "app/window/sound/sound_picker.h"
#include "app/window/sound/speaker.h"
#include "app/window/sound/wav.h"
#include "core/format/game_text.h"
#include "tests/app/window/maker.h"
#include "tests/support/suite.h"

#include "app/window/play/player_window.h"
#include "tests/app/window/replies.h"
#include <QMimeData>
#include <QSignalSpy>

namespace understudy {
namespace {

struct WavShape {
    quint16 bits = 16;
    bool isFloat = false;
    quint16 channels = 1;
    quint32 rate = 8000;
    quint32 frames = 800;
};

/// Its first channel is at half of full scale throughout, and any others are silent.
QByteArray wavFile(const WavShape& shape = {}) {
    const auto frameBytes = static_cast<quint16>(shape.channels * shape.bits / 8);
    QByteArray frame(frameBytes, shape.bits == 8 ? '\x80' : '\0');
    frame[(shape.bits / 8) - 1] = shape.isFloat ? '\x3f' : static_cast<char>(frame.at(0) + 0x40);
    const quint32 dataBytes = shape.frames * frameBytes;
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << static_cast<quint16>(shape.isFloat ? 3 : 1) << shape.channels << shape.rate
        << shape.rate * frameBytes << frameBytes << shape.bits;
    out.writeRawData("data", 4);
    out << dataBytes;
    return file + frame.repeated(shape.frames);
}

QString writtenSoundFile(const QString& path, const QByteArray& bytes) {
    writeText(path, bytes.toStdString());
    return path;
}

void dropOnSoundPicker(Maker& maker, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    auto* picker = maker.window().findChild<SoundPicker*>();
    QDragEnterEvent enter({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(picker, &enter);
    need(enter.isAccepted(), "The picker does not take the file");
    QApplication::sendEvent(picker, &drop);
}

/// Right steps the hero onto a dot, and then onto a pit, which wins.
Game noisyCorridor() {
    return toyGame({"@._ ."}, R"([
        {"when": {"trigger": "start", "subject": "hero"}, "then": []},
        {"when": {"trigger": "press", "key": "Right"},
         "then": [{"do": "step", "who": {"all": "hero"}, "way": "right", "cells": 1}]},
        {"when": {"trigger": "touch", "subject": "hero", "other": "dot"},
         "then": [{"do": "delete", "who": "other"}, {"do": "sound", "name": "coin"},
                  {"do": "message", "text": "<b>Yum</b>"}]},
        {"when": {"trigger": "touch", "subject": "hero", "other": "pit"},
         "then": [{"do": "message", "text": "The end"}, {"do": "win", "winner": "player"}]}])");
}

void stepThroughCorridor(Maker& maker) {
    maker.press(Qt::Key_Right);
    maker.wait(2);
    maker.release(Qt::Key_Right);
    maker.wait(10);
}

/// Plays without questions, up to the first dot.
void eatNoisyDot(Maker& maker) {
    maker.click("Try it");
    stepThroughCorridor(maker);
}

struct Listener : QSignalSpy {
    Listener() : QSignalSpy(&Speaker::instance(), &Speaker::played) {}

    /// Since it was last asked.
    QString heard() {
        QStringList names;
        while (!isEmpty())
            names << takeFirst().at(0).toString();
        names.removeDuplicates();
        return names.join(' ');
    }
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySortOfWavIsReadAndKeptAsOneChannel() {
        const QTemporaryDir folder;
        for (const WavShape shape :
             {WavShape{8}, WavShape{16, false, 2, 44'100}, WavShape{24, false, 2, 96'000},
              WavShape{32, false, 1, 11'025}, WavShape{32, true, 2, 48'000}}) {
            const Sound sound =
                must(importSound(writtenSoundFile(folder.filePath("my_cat.WAV"), wavFile(shape))));
            const Wave wave = must(decodeWav(QByteArray::fromBase64(sound.wav.c_str())));
            QCOMPARE(sound.name, "my cat");
            QCOMPARE(wave.samplesPerSecond, static_cast<int>(shape.rate));
            QCOMPARE(wave.samples.size(), shape.frames);
            QVERIFY(std::abs((wave.samples.back() * shape.channels) - 0.5) < 0.001);
        }
    }

    void aBadFileIsRefusedWithItsNameAndTheCause() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("bad.wav");
        const auto causeFor = [&](const QByteArray& bytes) {
            return importSound(writtenSoundFile(path, bytes)).error().message;
        };
        QVERIFY(importSound(folder.path()).error().message.ends_with("not a file that can be opened."));
        QCOMPARE(causeFor("Hello"), "“bad.wav” was not added: it is not a WAV file.");
        QVERIFY(causeFor(wavFile().left(30)).ends_with("cannot be read."));
        QVERIFY(causeFor(wavFile({.rate = 0})).ends_with("cannot be read."));
        QVERIFY(causeFor(wavFile({.frames = 0})).ends_with("no sound in it."));
        QVERIFY(causeFor(wavFile({.rate = 100, .frames = 3001})).ends_with("30 seconds."));
        QVERIFY(QFile::resize(path, qint64{33} << 20));
        QVERIFY(importSound(path).error().message.ends_with("32 MB."));
    }

    void aDamagedSoundInAGameIsSilent() {
        const Maker maker;
        Listener listener;
        Game game = court();
        game.sounds = {Shared(Sound{"broken", "AAAA"}),
                       Shared(Sound{"whole", wavFile().toBase64().toStdString()})};
        for (const std::string name : {"broken", "missing", "whole"})
            Speaker::instance().play(name, game);
        QCOMPARE(listener.heard(), "whole");
    }

    void thePickerWorksByKeyboardAndPlaysWhatIsPicked() {
        Maker maker(court());
        Listener listener;
        serveIntoWall(maker);
        maker.click("Sound");
        maker.type(Qt::Key_Right);
        QCOMPARE(listener.heard(), "jump");
        maker.type(Qt::Key_Space);
        QCOMPARE(listener.heard(), "jump");
        maker.type(Qt::Key_Return);
        QVERIFY(maker.sees("Play “jump”"));
        maker.type(Qt::Key_Return);
        QVERIFY(maker.rules().contains("you hear “jump”"));
        QCOMPARE(listener.heard(), "jump");
    }

    void aDroppedFileJoinsTheGameAndCanBeDeleted() {
        Maker maker(court());
        Listener listener;
        serveIntoWall(maker);
        maker.click("Sound");
        dropOnSoundPicker(maker, writtenSoundFile(maker.pathOf("notes.txt"), "Hello"));
        QVERIFY(maker.sees("it is not a WAV file"));
        dropOnSoundPicker(maker, writtenSoundFile(maker.pathOf("coin.wav"), wavFile()));
        QCOMPARE(listener.heard(), "coin 2");
        maker.click("Use it");
        QVERIFY(maker.sees("Play “coin 2”"));
        QVERIFY(must(readGame(writeGame(maker.session().game()))).soundNamed("coin 2") != nullptr);

        maker.click("Sound");
        maker.click("Delete this sound");
        QVERIFY(maker.session().game().sounds.empty());
        maker.type(Qt::Key_Escape);
        QVERIFY(!maker.sees("Which sound?"));
    }

    void aFileCanBeAddedFromADialog() {
        Maker maker(court());
        serveIntoWall(maker);
        maker.click("Sound");
        const Replies replies{writtenSoundFile(maker.pathOf("moo.wav"), wavFile())};
        maker.click("Add my own");
        QTRY_VERIFY(replies.allGiven());
        QVERIFY(maker.session().game().soundNamed("moo") != nullptr);
    }

    void aCardChangesItsSoundAndTakesAwayItsMessage() {
        Maker maker(noisyCorridor());
        Maker::click(maker.card("coin"), "Its sound and message");
        Maker::choose("Change the sound");
        Maker::pickRow(maker.window(), "Sounds", 2);
        maker.click("Use it");
        Maker::click(maker.card("pop"), "Its sound and message");
        Maker::choose("Change the message");
        maker.click("No message");
        QVERIFY(maker.rules().contains("the dot disappears and you hear “pop”."));
    }

    void playIsHeardAndSeenButLookingBackIsNot() {
        Maker maker(noisyCorridor());
        Listener listener;
        const Flourishes& shown = maker.stage().findChild<StageEffects*>()->flourishes();
        eatNoisyDot(maker);
        QCOMPARE(listener.heard(), "coin");
        QCOMPARE(shown.pops().size(), 1U);
        QCOMPARE(widgetNamed<QLabel>(maker.stage(), "<b>Yum</b>").textFormat(), Qt::PlainText);
        QVERIFY(!maker.stage().grab().isNull());
        maker.wait(4 * ticksPerSecond);
        QVERIFY(shown.pops().empty() && !showsWords(maker.stage(), "Yum"));

        for (std::int64_t tick = 0; tick < 20; ++tick)
            maker.studio().playback().seek(tick);
        QCOMPARE(listener.heard(), "");
        QVERIFY(!showsWords(maker.stage(), "Yum"));
    }

    void aMessageStaysOverAnEndingUntilTheLevelBeginsAgain() {
        Maker maker(noisyCorridor());
        eatNoisyDot(maker);
        stepThroughCorridor(maker);
        maker.wait(10 * ticksPerSecond);
        QVERIFY(showsWords(maker.stage(), "You win!") && showsWords(maker.stage(), "The end"));
        QVERIFY(!maker.clock().isRunning());
        maker.click("Play again");
        QVERIFY(!showsWords(maker.stage(), "The end"));
    }

    void aGamePlayedAloneIsHeardAndSeenAndCanBeMuted() {
        Speaker::instance().setMuted(false);
        Listener listener;
        FrameClock clock(FrameClock::Driven::ByHand);
        PlayerWindow window(noisyCorridor(), clock);
        window.show();
        const auto playThrough = [&] {
            QTest::keyClick(&window, Qt::Key_Space);
            QVERIFY(!showsWords(window, "The end"));
            QTest::keyPress(&window, Qt::Key_Right);
            for (int frame = 0; frame < 2 * ticksPerSecond; ++frame)
                clock.advance(frameTime);
            QVERIFY(window.player().screen() == Player::Screen::GameWon && showsWords(window, "The end"));
        };
        playThrough();
        QCOMPARE(listener.heard(), "coin");
        Maker::click(window, "Mute");
        playThrough();
        QCOMPARE(listener.heard(), "");
        Maker::click(window, "Mute");
    }

    void muteSilencesPlayAndIsRemembered() {
        Maker maker(noisyCorridor());
        Listener listener;
        maker.click("Mute");
        maker.window().showGame({noisyCorridor(), {}});
        QVERIFY(findButton(maker.stage(), "Mute")->isChecked());
        eatNoisyDot(maker);
        QCOMPARE(listener.heard(), "");
        maker.type(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!Speaker::isMuted() && !findButton(maker.stage(), "Mute")->isChecked());
    }
};

UNDERSTUDY_SUITE(SoundTest)

} // namespace understudy

#include "sound_test.moc"
