#include "app/files/data_folder.h"
#include "app/files/file_watch.h"
#include "app/files/game_file.h"
#include "app/files/recovery.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace understudy {
namespace {

void backdateByADay(const QString& path) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadOnly));
    QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
}

QStringList everyFileIn(const QDir& folder) { return folder.entryList(QDir::Files | QDir::Hidden); }

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_.emplace();
        qputenv("XDG_DATA_HOME", folder_->filePath("data").toLocal8Bit());
        must(saveGame(first_, gamePath()));
    }

    void aCopyIsLostOnlyOnceNobodyHoldsIt() {
        std::optional<RecoveryCopy> copy(std::in_place);
        must(copy->write(first_, {"Maze", gamePath(), "abc"}));
        backdateByADay(recoveryFolder().entryInfoList({"*.lock"}).at(0).filePath());
        QVERIFY(findLostWork().empty());

        copy.reset();
        const LostWork lost = findLostWork().at(0);
        QCOMPARE(lost.note.title, "Maze");
        QCOMPARE(lost.note.path, gamePath());
        QCOMPARE(lost.note.fingerprint, "abc");
        QVERIFY(must(RecoveryCopy(lost.id).read()) == first_);
    }

    void onlyItsHolderRemovesACopy() {
        RecoveryCopy mine("a");
        must(mine.write(first_, {}));
        RecoveryCopy theirs("a");
        QVERIFY(!theirs.hold());
        theirs.remove();
        QVERIFY(mine.read());
        mine.remove();
        QCOMPARE(everyFileIn(recoveryFolder()), QStringList());
    }

    void aCopyWithADamagedNoteIsStillFound() {
        must(RecoveryCopy("a").write(first_, {"Maze"}));
        must(replaceFile(recoveryFolder().filePath("a.json"), "{"));
        QCOMPARE(findLostWork().at(0).note.title, "");
    }

    void onlyNewContentsAreAChange() {
        FileWatch watch(gamePath());
        backdateByADay(gamePath());
        QCOMPARE(watch.glance(), FileWatch::State::AsKnown);
        must(saveGame(second_, gamePath()));
        QCOMPARE(watch.glance(), FileWatch::State::Changed);
        QVERIFY(QFile::remove(gamePath()));
        QCOMPARE(watch.glance(), FileWatch::State::Gone);
        must(saveGame(first_, gamePath()));
        QCOMPARE(watch.glance(), FileWatch::State::AsKnown);
    }

    void aFileIsOpenTwiceByAnyPathWithNothingWrittenBesideIt() {
        const QTemporaryDir elsewhere;
        QVERIFY(QFile::link(gamePath(), elsewhere.filePath("link")));
        QVERIFY(QFile::link(folder_->path(), elsewhere.filePath("folder")));
        std::optional<FileWatch> first(gamePath());
        QVERIFY(!first->isOpenElsewhere());
        QVERIFY(FileWatch(elsewhere.filePath("folder/./game.understudy")).isOpenElsewhere());
        FileWatch second(elsewhere.filePath("link"));
        QVERIFY(second.isOpenElsewhere());
        QCOMPARE(everyFileIn(folder_->path()), QStringList{"game.understudy"});
        first.reset();
        QVERIFY(!second.isOpenElsewhere());
    }

    void savingThroughALinkKeepsTheLinkAndThePermissions() {
        QVERIFY(QFile::link(gamePath(), folder_->filePath("link")));
        QVERIFY(QFile::setPermissions(gamePath(), QFile::ReadOwner | QFile::WriteOwner));
        const QFile::Permissions permissions = QFile::permissions(gamePath());
        must(saveGame(second_, folder_->filePath("link")));
        QVERIFY(QFileInfo(folder_->filePath("link")).isSymLink());
        QVERIFY(must(loadGame(gamePath())) == second_);
        QCOMPARE(QFile::permissions(gamePath()), permissions);
    }

    void savingClearsOldDraftsAndNothingElse() {
        const QStringList kept{".understudy-saving-young", "game.understudy", "game.understudy.myCopy"};
        for (const QString& name : kept + QStringList{".understudy-saving-old"}) {
            QFile::copy(gamePath(), folder_->filePath(name));
            if (!name.endsWith("young"))
                backdateByADay(folder_->filePath(name));
        }
        must(saveGame(second_, gamePath()));
        QCOMPARE(everyFileIn(folder_->path()), kept);
    }

private:
    QString gamePath() const { return folder_->filePath("game.understudy"); }

    std::optional<QTemporaryDir> folder_;
    Game first_ = toyGame({"#o#"});
    Game second_ = toyGame({"#..@#"});
};

UNDERSTUDY_SUITE(RecoveryTest)

} // namespace understudy

#include "recovery_test.moc"
